// The stack or queue. Only the rows near those in view exist, however deep it is.

import { isSamePlace, make } from "./dom.js";

const ROWS_AROUND = 60;

export class MemoryPanel {
  #parts;
  #replay;
  #held = [];
  #cursor = null;

  constructor(parts, point) {
    this.#parts = parts;
    const pointAt = (event) => point(event.target.closest(".entry")?.place ?? null, event);
    for (const type of ["pointerover", "click", "mouseleave"]) {
      parts.memory.addEventListener(type, pointAt);
    }
    parts.scroller.addEventListener("scroll", () => this.#fillRows());
  }

  load(replay) {
    const { memory } = replay.data;
    this.#replay = replay;
    this.#parts.memory.classList.toggle("piles", memory.piles);
    this.#parts.memory.style.setProperty("--letters", memory.letters);
    this.#parts.memoryName.textContent = memory.name;
    this.#parts.memoryTab.textContent = memory.name;
  }

  /** Rings the entries for the cell that the quiz's cursor is on. */
  point(cursor) {
    this.#cursor = cursor;
    for (const item of this.#parts.entries.children) {
      item.setAttribute("aria-current", Boolean(cursor) && isSamePlace(item.place, cursor));
    }
  }

  show() {
    const { data, step } = this.#replay;
    this.#held = this.#replay.held();
    this.#parts.depth.textContent = `${data.memory.measure} ${this.#held.length}`;
    const taken = data.justTaken[step];
    const gone = taken < 0 ? [] : [this.#row("div", taken, "", data.memory.taken_out)];
    this.#parts.gone.replaceChildren(...gone);
    this.#parts.entries.style.setProperty("--count", this.#held.length);
    this.#parts.scroller.scrollTop = 0;
    this.#fillRows();
  }

  #fillRows() {
    const { scroller, entries } = this.#parts;
    const count = this.#held.length;
    const rowAt = (pixels) => Math.floor(pixels / (scroller.scrollHeight || 1) * count);
    const first = Math.max(rowAt(scroller.scrollTop) - ROWS_AROUND, 0);
    const end = Math.min(rowAt(scroller.scrollTop + scroller.clientHeight) + ROWS_AROUND, count);
    const items = [];
    for (let position = first; position < end; position += 1) items.push(this.#item(position));
    entries.style.setProperty("--skipped", first);
    entries.replaceChildren(...items);
    this.point(this.#cursor);
  }

  #item(position) {
    const { data, step } = this.#replay;
    const number = this.#held[position];
    const isNew = step > 0 && data.entries.added[number] === step;
    const note = data.notes[data.entries.note[number]];
    const item = this.#row("li", data.entries.label[number], this.#tag(position), note);
    item.classList.toggle("new", isNew);
    item.title = data.memory.hints[note] ?? "";
    item.setAttribute("aria-posinset", position + 1);
    item.setAttribute("aria-setsize", this.#held.length);
    return item;
  }

  #tag(position) {
    const { first, last } = this.#replay.data.memory;
    if (position === 0) return first;
    return position === this.#held.length - 1 ? last : "";
  }

  #row(tagName, label, tag, note) {
    const [text, cell] = this.#replay.data.labels[label];
    const row = make(tagName, "entry");
    const slab = make("span", "slab");
    slab.append(make("span", "text", text), " ", make("span", "note", note));
    slab.firstChild.translate = false; // it may be a call
    row.append(make("span", "tag", tag), " ", slab);
    row.place = this.#replay.placeOf(cell);
    return row;
  }
}
