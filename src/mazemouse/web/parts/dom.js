// Small things that every part needs.

/** A new element. Its text is only ever text. */
export function make(tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

export function clamp(number, least, most) {
  return Math.max(least, Math.min(number, most));
}

/** Gives an element its shadow tree, and returns the parts of it by their ids. */
export function build(host, markup) {
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${PREPARED.colours}</style>${markup}`;
  const parts = {};
  for (const part of root.querySelectorAll("[id]")) parts[part.id] = part;
  return parts;
}

export function textOf({ row, column }) {
  return `[${row}, ${column}]`;
}

export function isSamePlace(one, other) {
  return one.row === other.row && one.column === other.column;
}
