// What every part of the page needs: its elements, and the facts that Python has put in it.

const CODE_OR_LOCATION = /(`[^`]+`|\[-?\d+, -?\d+\])/;

export const $ = (id) => document.getElementById(id);

export const lab = JSON.parse($("lab").textContent);

// Children that are strings become text, so a student's words are never read as HTML.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

// The checker puts `backticks` round code. A location is kept on one line.
export function phrased(words) {
  return words.split(CODE_OR_LOCATION).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("[")) return make("span", { className: "location" }, part);
    return make("code", { translate: false }, part.slice(1, -1));
  });
}

export function download(name, blob) {
  make("a", { href: URL.createObjectURL(blob), download: name }).click();
}

// Left to itself, a browser would leave the page to show a file that is dropped on it.
export function onDrop(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}

// Shows what went wrong at the top of the page, or with null takes it away.
export function tellOf(error) {
  $("trouble").textContent = error?.message ?? "";
  $("trouble").hidden = !error;
}

// Gives the value of the button that closed the dialog, or "" for Esc.
export function showDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.onclose = () => resolve(dialog.returnValue));
}

// A frame that may not send forms would ignore a dialog's own <form>.
for (const button of document.querySelectorAll("dialog button[value]")) {
  button.onclick = () => button.closest("dialog").close(button.value);
}

$("show-licences").onclick = () => showDialog($("licences"));
