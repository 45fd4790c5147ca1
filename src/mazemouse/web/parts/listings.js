// The code with this step's lines lit, and what it has printed so far.

import { make } from "./dom.js";

const FLOOD = 30_000; // characters

export class CodePanel {
  #box;

  constructor(box) {
    this.#box = box;
  }

  load({ code, isStudents }) {
    const lines = code.map((text) => {
      const line = make("div", "line", text);
      line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
      return line;
    });
    this.#box.classList.toggle("numbered", isStudents);
    this.#box.setAttribute("aria-label", isStudents ? "The code" : "Pseudocode");
    this.#box.replaceChildren(...lines);
  }

  light(numbers) {
    const lines = [...this.#box.children];
    const lit = lines.filter((_, index) => numbers.includes(index + 1));
    for (const line of lines) highlight(line, lit.includes(line));
    if (lines.length) bringIntoView(lit[0] ?? lines.at(-1), lit.at(-1) ?? lines.at(-1), this.#box);
  }
}

export class PrintedPanel {
  #box;
  #steps = [];

  constructor(box) {
    this.#box = box;
  }

  load({ printed }) {
    this.#steps = printed.map(([step]) => step);
    const texts = printed.map(([step, text]) => {
      const block = make("div", "print");
      block.hidden = true;
      block.style.setProperty("--lines", 1 + text.split("\n").length);
      block.append(make("span", "when", `step ${step}`), make("samp", "", text));
      return block;
    });
    this.#box.replaceChildren(...texts);
    this.#box.classList.toggle("flood", this.#box.textContent.length > FLOOD);
  }

  show(step) {
    let latest = null;
    [...this.#box.children].forEach((block, index) => {
      block.hidden = this.#steps[index] > step;
      highlight(block, this.#steps[index] === step);
      if (!block.hidden) latest = block;
    });
    if (latest) this.#box.scrollTop = latest.offsetTop;
  }
}

/** For the eye, and for a screen reader. */
function highlight(element, isLit) {
  element.classList.toggle("lit", isLit);
  element.role = isLit ? "mark" : null;
}

/** Shows a run of lines, or else its end. Unlike scrollIntoView, it never scrolls the page. */
function bringIntoView(first, last, box) {
  const bottom = last.offsetTop + last.offsetHeight;
  const top = Math.max(first.offsetTop, bottom - box.clientHeight);
  if (box.scrollTop <= top && bottom <= box.scrollTop + box.clientHeight) return;
  box.scrollTop = (top + bottom - box.clientHeight) / 2;
}
