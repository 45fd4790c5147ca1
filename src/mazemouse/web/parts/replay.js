// Reads what Python prepared, at one step. Nothing here knows how to search.

import { clamp } from "./dom.js";

export class Replay {
  step = 0;
  #cells;
  #applied = 0;

  constructor(data) {
    this.data = data;
    this.lastStep = data.ends.length - 1;
    this.#cells = Uint8Array.from(data.blank);
  }

  /** The list of changes runs both ways. */
  seek(step) {
    this.step = clamp(step, 0, this.lastStep);
    const { cell, before, after } = this.data.changes;
    const wanted = this.data.ends[this.step];
    while (this.#applied < wanted) {
      this.#cells[cell[this.#applied]] = after[this.#applied];
      this.#applied += 1;
    }
    while (this.#applied > wanted) {
      this.#applied -= 1;
      this.#cells[cell[this.#applied]] = before[this.#applied];
    }
  }

  get atEnd() {
    return this.step === this.lastStep;
  }

  get mouse() {
    return this.placeOf(this.data.mouse[this.step]);
  }

  get picture() {
    const codes = this.#cells.slice();
    codes[this.data.mouse[this.step]] = this.data.mouseCode[this.step];
    return codes;
  }

  get lines() {
    return this.data.lineSets[this.data.lines[this.step]];
  }

  get marked() {
    const [row, column] = this.data.marked[this.step] ?? [];
    return row === undefined ? null : { row, column };
  }

  /** Each of a student's variables, as "here = [0, 1]". */
  get values() {
    const numbers = this.data.variables[this.step]?.values ?? [];
    return numbers.map((number) => this.data.phrases[number]);
  }

  /** The places that those variables hold, each with their names. */
  get names() {
    const names = this.data.variables[this.step]?.names ?? [];
    return names.map(([cell, text]) => [this.placeOf(cell), text]);
  }

  sentenceAt(step) {
    return this.data.sentences[step].map((number) => this.data.phrases[number]).join("");
  }

  codeAt({ row, column }) {
    return this.#cells[row * this.data.columns + column];
  }

  /** A cell is a number in reading order. An entry that is off the grid has none. */
  placeOf(cell) {
    if (cell === null) return null;
    return { row: Math.floor(cell / this.data.columns), column: cell % this.data.columns };
  }

  /** The numbers of the entries that are held now, in the order in which they are shown. */
  held() {
    const { added, taken } = this.data.entries;
    const numbers = [];
    for (let number = 0; number < added.length; number += 1) {
      if (added[number] <= this.step && this.step < taken[number]) numbers.push(number);
    }
    return numbers;
  }
}
