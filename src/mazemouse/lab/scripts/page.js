// What every part of the page needs: its elements, and the facts that Python has put in it.

export const $ = (id) => document.getElementById(id);

export const lab = JSON.parse($("lab").textContent);

// Children that are strings become text, so a student's words are never read as HTML.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function download(name, blob) {
  make("a", { href: URL.createObjectURL(blob), download: name }).click();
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
