// <maze-grid>: a maze, its row and column numbers, and rings round cells.
// A place is {row, column}. CSS sizes everything, so it fits paper as it does a screen.

import { build, clamp, isSamePlace, make } from "./dom.js";
import { paintDots, paintTile } from "./tiles.js";

const HARD_TO_SEE = 12; // pixels a cell, below which the mouse and exits get rings
const PAPER_PIXELS = 1500;
const NUMBER_GAPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

export class MazeGrid extends HTMLElement {
  #parts;
  #rows = 1;
  #columns = 1;
  #codes = [];
  #drawn = [];
  #tiles = [];
  #side = 1;
  #pressed = null;
  #fitScreen = () => this.#fit();
  #fitPaper = () => this.#sharpen(PAPER_PIXELS / Math.max(this.#rows, this.#columns));

  constructor() {
    super();
    this.#parts = build(this, PREPARED.grid);
    new ResizeObserver(this.#fitScreen).observe(this.#parts.board);
    this.addEventListener("pointerdown", (event) => this.#press(event));
    this.addEventListener("pointermove", (event) => this.#drag(event));
    this.addEventListener("lostpointercapture", () => this.#pressed = null);
  }

  connectedCallback() {
    addEventListener("beforeprint", this.#fitPaper);
    addEventListener("afterprint", this.#fitScreen);
  }

  disconnectedCallback() {
    removeEventListener("beforeprint", this.#fitPaper);
    removeEventListener("afterprint", this.#fitScreen);
  }

  /** Draws cell codes, which are in reading order. */
  show(codes, columns) {
    const rows = codes.length / columns;
    this.#codes = codes;
    if (rows === this.#rows && columns === this.#columns) return this.#paint();
    this.#rows = rows;
    this.#columns = columns;
    this.#drawn = [];
    this.#parts.board.style.setProperty("--rows", rows);
    this.#parts.board.style.setProperty("--columns", columns);
    this.#parts.board.style.setProperty("--digits", String(rows - 1).length);
    this.#fit();
  }

  /** Draws rows of classic letters, such as ["XPM", "WPW"]. */
  showLetters(rows) {
    const codeOf = (letter) => PREPARED.tiles.letters[letter];
    this.show(Uint8Array.from(rows.join(""), codeOf), rows[0].length);
  }

  /** Rings the cell that the user points at, or none. */
  point(place) {
    this.#ring(this.#parts.pointed, place);
  }

  /** Rings the cell that is being spoken of. It may be off the grid. */
  mark(place) {
    this.#ring(this.#parts.marked, place);
  }

  /** Writes a few words on each of some cells. */
  name(names) {
    const tags = names.map(([place, text]) => this.#ring(make("b", "name", text), place));
    this.#parts.names.replaceChildren(...tags);
  }

  /** Says where to help the eye, when cells are small. */
  pickOut(mouse, exits) {
    const rings = exits.map((exit) => this.#ring(make("div", "ring exit"), exit));
    this.#parts.aids.replaceChildren(...rings, this.#ring(make("div", "ring mouse"), mouse));
  }

  /** The place under a pointer, which may be off the grid. */
  placeAt(event) {
    const box = this.#parts.board.getBoundingClientRect();
    return {
      row: Math.floor((event.clientY - box.top) / box.height * this.#rows),
      column: Math.floor((event.clientX - box.left) / box.width * this.#columns),
    };
  }

  isOnGrid(place) {
    return isSamePlace(place, this.#nearest(place));
  }

  #nearest({ row, column }) {
    return { row: clamp(row, 0, this.#rows - 1), column: clamp(column, 0, this.#columns - 1) };
  }

  #ring(ring, place) {
    ring.hidden = !place;
    if (!place) return ring;
    const nearest = this.#nearest(place);
    ring.style.setProperty("--row", nearest.row);
    ring.style.setProperty("--column", nearest.column);
    ring.style.setProperty("--below", Math.sign(place.row - nearest.row));
    ring.style.setProperty("--beyond", Math.sign(place.column - nearest.column));
    ring.classList.toggle("outside", !this.isOnGrid(place));
    return ring;
  }

  #fit() {
    const cell = this.#parts.board.getBoundingClientRect().width / this.#columns;
    const print = Math.max(11, 0.7 * parseFloat(getComputedStyle(this).fontSize));
    const digits = String(this.#columns - 1).length;
    this.#parts.aids.hidden = cell >= HARD_TO_SEE;
    this.#parts.numbers.replaceChildren(
      ...this.#numbers("row", this.#rows, cell, print + 1),
      ...this.#numbers("column", this.#columns, cell, 0.64 * print * digits + 4),
    );
    this.#sharpen(cell * devicePixelRatio);
  }

  /** Every number if there is room, or else every second, fifth, tenth... */
  #numbers(kind, count, cell, room) {
    const gap = NUMBER_GAPS.find((gap) => gap * cell >= room) ?? count;
    const labels = [];
    for (let number = 0; number < count; number += gap) {
      const label = make("span", kind, number);
      label.style.setProperty("--number", number);
      labels.push(label);
    }
    return labels;
  }

  #sharpen(pixelsPerCell) {
    const { canvas } = this.#parts;
    const hasMarks = pixelsPerCell >= PREPARED.tiles.detail;
    this.#side = hasMarks ? Math.round(pixelsPerCell) : 1;
    canvas.width = this.#columns * this.#side;
    canvas.height = this.#rows * this.#side;
    canvas.classList.toggle("blocky", !hasMarks && pixelsPerCell >= 2);
    this.#tiles = [];
    this.#drawn = [];
    this.#paint();
  }

  #paint() {
    if (!this.#codes.length) return;
    const pen = this.#parts.canvas.getContext("2d");
    const side = this.#side;
    if (side === 1) return pen.putImageData(paintDots(this.#codes, this.#columns), 0, 0);
    this.#codes.forEach((code, cell) => {
      if (code === this.#drawn[cell]) return;
      const row = Math.floor(cell / this.#columns);
      const column = cell % this.#columns;
      this.#tiles[code] ??= paintTile(code, side);
      pen.drawImage(this.#tiles[code], column * side, row * side);
    });
    this.#drawn = this.#codes.slice();
  }

  #press(event) {
    const place = this.placeAt(event);
    if (event.button !== 0 || !this.isOnGrid(place)) return;
    this.setPointerCapture(event.pointerId);
    this.#pressed = place;
    this.#tell("cellpress", place);
  }

  #drag(event) {
    if (!this.#pressed) return;
    const place = this.#nearest(this.placeAt(event));
    if (isSamePlace(place, this.#pressed)) return;
    this.#pressed = place;
    this.#tell("celldrag", place);
  }

  #tell(name, place) {
    this.dispatchEvent(new CustomEvent(name, { detail: place, bubbles: true }));
  }
}
