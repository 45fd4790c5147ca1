// A row of tabs. Each shows the parts that have its value among their `data-tabs`.
// The document hears "tab" whenever one is shown.

const tabs = [...document.querySelectorAll("[role=tab]")];
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export function currentTab() {
  return tabs.find((tab) => tab.getAttribute("aria-selected") === "true").value;
}

export function showTab(name) {
  for (const tab of tabs) tab.setAttribute("aria-selected", tab.value === name);
  for (const part of document.querySelectorAll("[data-tabs]")) {
    part.hidden = !part.dataset.tabs.split(" ").includes(name);
  }
  document.dispatchEvent(new Event("tab"));
}

for (const [index, tab] of tabs.entries()) {
  tab.onclick = () => showTab(tab.value);
  tab.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    const next = tabs.at((index + ARROWS[event.key]) % tabs.length);
    next.focus();
    next.click();
  };
}
