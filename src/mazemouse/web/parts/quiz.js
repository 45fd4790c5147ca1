// "Where next?": keeps the cursor and the score. The answers and the words are Python's.

import { isSamePlace, textOf } from "./dom.js";

/** Down and across, in the order of Python's reasons. */
const NEAR = { west: [0, -1], north: [-1, 0], east: [0, 1], south: [1, 0], stay: [0, 0] };

function moved({ row, column }, [down, across]) {
  return { row: row + down, column: column + across };
}

export class Quiz {
  /** The last wrong guess at this step, as {place, reason}. */
  miss = null;
  /** The cell that Enter would guess. It stays on a mouse that walks. */
  cursor = null;
  #replay;
  #data;
  #firstStep;
  #guessed = new Set();
  #score = 0;

  constructor(replay) {
    this.#replay = replay;
    this.#data = replay.data.quiz;
    this.#firstStep = replay.step;
    this.lastKnown = replay.step;
  }

  /** Call it after each seek. */
  arrive() {
    this.lastKnown = Math.max(this.lastKnown, this.#replay.step);
    this.moveTo(this.#replay.mouse);
  }

  moveTo(place) {
    this.cursor = place;
    this.miss = null;
  }

  beside(way) {
    return moved(this.cursor, NEAR[way]);
  }

  get prompt() {
    return this.#data.prompt.replace("{cursor}", textOf(this.cursor));
  }

  /** The score so far, if any guess was made. */
  get result() {
    if (!this.#guessed.size) return "";
    const asked = this.lastKnown - this.#firstStep + Number(this.#guessed.has(this.lastKnown));
    return this.#data.score.replace("{right}", this.#score).replace("{asked}", asked);
  }

  /** Says whether it was right. Only the first guess at a step not yet seen can score. */
  guess(place) {
    const { step } = this.#replay;
    const answers = this.#data.answers[step].map((cell) => this.#replay.placeOf(cell));
    const isRight = answers.some((answer) => isSamePlace(place, answer));
    if (isRight && step === this.lastKnown && !this.#guessed.has(step)) this.#score += 1;
    this.#guessed.add(step);
    if (!this.#data.walks) this.moveTo(place);
    this.miss = isRight ? null : { place, reason: this.#whyNot(place) };
    return isRight;
  }

  #whyNot(place) {
    const { mouse, step } = this.#replay;
    const { near, nearSets, byCode, reasons } = this.#data;
    const way = Object.values(NEAR).findIndex((offset) => isSamePlace(place, moved(mouse, offset)));
    return reasons[nearSets[near[step]][way] ?? byCode[this.#replay.codeAt(place)]];
  }
}
