// The code with this step's lines lit, and what it has printed so far.

import { make } from "./dom.js";

const FLOOD = 30_000; // characters

export function loadCode(box, { code, isStudents }) {
  const lines = code.map((text) => {
    const line = make("div", "line", text);
    line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
    return line;
  });
  box.classList.toggle("numbered", isStudents);
  box.setAttribute("aria-label", isStudents ? "The code" : "Pseudocode");
  box.replaceChildren(...lines);
}

export function showCode(box, litNumbers) {
  const lines = [...box.children];
  const lit = lines.filter((_, index) => litNumbers.includes(index + 1));
  for (const line of lines) highlight(line, lit.includes(line));
  if (lines.length) bringIntoView(lit[0] ?? lines.at(-1), lit.at(-1) ?? lines.at(-1), box);
}

export function loadPrinted(box, { printed }) {
  const blocks = printed.map(([step, text]) => {
    const block = make("div", "print");
    block.step = step;
    block.style.setProperty("--lines", 1 + text.split("\n").length);
    block.append(make("p", "when", `step ${step}`), make("samp", "", text));
    return block;
  });
  box.replaceChildren(...blocks);
  box.classList.toggle("flood", box.textContent.length > FLOOD);
}

export function showPrinted(box, step) {
  const blocks = [...box.children];
  for (const block of blocks) {
    block.hidden = block.step > step;
    highlight(block, block.step === step);
  }
  box.scrollTop = blocks.findLast((block) => !block.hidden)?.offsetTop ?? 0;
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
