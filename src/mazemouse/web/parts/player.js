// <maze-player>: puts the parts together, and shows them all at one step.

import { Clock } from "./clock.js";
import { build, make, textOf } from "./dom.js";
import { buttonFor } from "./keys.js";
import { loadCode, loadPrinted, showCode, showPrinted } from "./listings.js";
import { MemoryPanel } from "./memory.js";
import { Panels } from "./panels.js";
import { Quiz } from "./quiz.js";
import { Replay } from "./replay.js";
import { paintTile } from "./tiles.js";
import { drawTimeline } from "./timeline.js";
import { phrase, say } from "./words.js";

export class MazePlayer extends HTMLElement {
  #parts;
  #panels;
  #memory;
  #loaded = null; // the data that was given, which may hold a mended run too
  #replay = null;
  #quiz = null;
  #clock = new Clock((steps) => this.#go(this.step + steps));
  #hearKey = (event) => this.#pressKey(event);

  #actions = {
    first: () => this.seek(0),
    back: () => this.seek(this.step - 1),
    play: () => this.#clock.isRunning ? this.pause() : this.play(),
    forward: () => this.seek(this.step + 1),
    last: () => this.seek(this.#lastKnown),
    ask: () => this.#toggleQuiz(),
    mend: () => this.#toggleMended(),
    west: (event) => this.#aim(this.#quiz.beside("west"), event),
    north: (event) => this.#aim(this.#quiz.beside("north"), event),
    east: (event) => this.#aim(this.#quiz.beside("east"), event),
    south: (event) => this.#aim(this.#quiz.beside("south"), event),
    choose: (event) => this.#guess(this.#quiz.cursor, event),
  };

  constructor() {
    super();
    const parts = build(this, PREPARED.player);
    customElements.upgrade(parts.maze);
    this.#parts = parts;
    this.#panels = new Panels(parts, () => this.#replay && this.#fillPanels());
    this.#memory = new MemoryPanel(parts, (place, event) => this.#pointAt(place, event));
    for (const [name, act] of Object.entries(this.#actions)) {
      parts[name].addEventListener("click", act);
    }
    parts.player.addEventListener("click", (event) => this.#click(event));
    parts.timeline.addEventListener("input", () => this.seek(parts.timeline.valueAsNumber));
    parts.speed.addEventListener("change", () => this.#setSpeed());
    this.#setSpeed();
    this.addEventListener("keydown", this.#hearKey);
  }

  connectedCallback() {
    if (this.hasAttribute("whole-page")) addEventListener("keydown", this.#hearKey);
    if (!this.#replay && this.dataset.replay) this.load(JSON.parse(this.dataset.replay));
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#hearKey);
    this.pause();
  }

  get step() {
    return this.#replay?.step ?? 0;
  }

  /** Takes what Python's `player_data` gives. */
  load(data, { autoplay = false } = {}) {
    this.#loaded = data;
    this.#panels.want("code", data.isStudents);
    this.#show(data);
    if (!autoplay) return;
    this.seek(0);
    this.play();
  }

  /** The mended run begins one step early, so that its step is seen to happen. */
  #toggleMended() {
    const { mended } = this.#loaded;
    if (this.#replay.data === mended) return this.#show(this.#loaded);
    this.#show(mended);
    this.seek(mended.opensAt - 1);
    this.#clock.start();
  }

  #show(data) {
    const parts = this.#parts;
    this.#replay = new Replay(data);
    parts.player.hidden = false;
    parts.player.style.setProperty("--shape", data.rows / data.columns);
    parts.title.textContent = data.title;
    parts.legend.replaceChildren(...data.legend.map(legendItem));
    parts.ask.hidden = !data.quiz;
    parts.mend.hidden = !this.#loaded.mended;
    parts.mend.setAttribute("aria-pressed", data !== this.#loaded);
    parts.choose.textContent = data.quiz?.choice;
    this.#memory.load(this.#replay);
    loadCode(parts.code, data);
    loadPrinted(parts.printed, data);
    this.#replay.seek(data.opensAt);
    this.#setQuiz(false);
    this.#panels.offer({
      memory: data.memory.name,
      code: data.code.length && !this.hasAttribute("no-code"),
      variables: Object.keys(data.variables).length,
      printed: data.printed.length,
      legend: true,
    });
  }

  seek(step) {
    this.pause();
    if (this.#replay) this.#go(step);
  }

  /** The first step comes at once. */
  play() {
    if (!this.#replay || this.#quiz) return;
    const { atEnd, data } = this.#replay;
    if (atEnd && data.refusal) return say(this.#parts.status, { message: data.refusal });
    this.#parts.play.textContent = "Pause";
    this.#clock.start();
    this.#go(atEnd ? 0 : this.step + 1);
  }

  pause() {
    this.#clock.stop();
    this.#parts.play.textContent = "Start";
  }

  get #lastKnown() {
    return this.#quiz?.lastKnown ?? this.#replay.lastStep;
  }

  #go(step) {
    const replay = this.#replay;
    const { maze, counter, timeline } = this.#parts;
    replay.seek(step);
    this.#quiz?.arrive();
    if (replay.atEnd) this.pause();
    maze.show(replay.picture, replay.data.columns);
    maze.pickOut(replay.mouse, replay.data.exits.map((cell) => replay.placeOf(cell)));
    maze.setAttribute("aria-label", replay.data.description.replace("{}", textOf(replay.mouse)));
    maze.name(replay.names);
    counter.textContent = `step ${replay.step}` + (this.#quiz ? "" : ` of ${replay.lastStep}`);
    if (this.#quiz) drawTimeline(this.#parts, replay.data.peaks, this.#lastKnown);
    timeline.value = replay.step;
    this.#tell();
    this.#fillPanels();
    const detail = { step: replay.step, lines: replay.lines };
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
  }

  #fillPanels() {
    const { values, lines, step } = this.#replay;
    this.#parts.variables.replaceChildren(...values.map((text) => phrase("li", "", text)));
    this.#memory.show();
    showCode(this.#parts.code, lines);
    showPrinted(this.#parts.printed, step);
  }

  #tell(score = this.#quiz?.result) {
    const replay = this.#replay;
    const { maze, status } = this.#parts;
    const { ending, endingAt, mood, quiz } = replay.data;
    const miss = this.#quiz?.miss;
    const sentence = replay.sentenceAt(replay.step);
    if (miss) {
      say(status, { message: quiz.wrong, mood: "bad", sentence: miss.reason, score });
    } else if (endingAt.includes(replay.step)) {
      say(status, { message: ending, mood, sentence, score });
    } else {
      say(status, { sentence, question: this.#quiz?.prompt, score });
    }
    const cursor = replay.atEnd || quiz?.walks ? null : this.#quiz?.cursor;
    maze.mark(miss?.place ?? replay.marked);
    maze.point(cursor);
    this.#memory.point(cursor);
  }

  #toggleQuiz() {
    const score = this.#quiz?.result;
    this.#setQuiz(!this.#quiz);
    this.#tell(score);
    this.#parts.maze.focus({ preventScroll: true }); // so that Enter is a guess
  }

  #setQuiz(isOn) {
    const replay = this.#replay;
    const { longest, peaks, quiz } = replay.data;
    if (isOn && replay.atEnd) replay.seek(0);
    this.#quiz = isOn ? new Quiz(replay) : null;
    this.#parts.player.classList.toggle("guessing", isOn);
    this.#parts.ask.setAttribute("aria-pressed", isOn);
    const asking = isOn ? `${quiz.prompt} ${quiz.score}` : "";
    this.#parts.words.dataset.longest = `${replay.sentenceAt(longest)} ${asking}`;
    drawTimeline(this.#parts, peaks, this.#lastKnown);
    this.seek(replay.step);
  }

  /** In a quiz the ring is the cursor, so an entry moves it only when it is clicked. */
  #pointAt(place, event) {
    if (!this.#quiz) this.#parts.maze.point(place);
    else if (place && event.type === "click") this.#aim(place, event);
  }

  /** After a click, Enter is a guess again, and does not press the same button. */
  #click(event) {
    const { maze, timeline } = this.#parts;
    if (!this.#quiz || event.target === timeline || event.detail === 0) return;
    const place = maze.placeAt(event);
    if (event.target === maze && maze.isOnGrid(place)) this.#guess(place, event);
    maze.focus({ preventScroll: true });
  }

  /** Where the mouse walks, this is a whole guess. Where it does not, it moves the cursor. */
  #aim(place, event) {
    if (this.#replay.data.quiz.walks) return this.#guess(place, event);
    if (this.#parts.maze.isOnGrid(place)) this.#quiz.moveTo(place);
    this.#tell();
  }

  /** Every guess comes through here. A double click, or a key that is held, is one guess. */
  #guess(place, event) {
    if (this.#replay.atEnd || event.detail > 1 || event.repeat) return;
    if (this.#quiz.guess(place)) this.#go(this.step + 1);
    else this.#tell();
  }

  #setSpeed() {
    this.#clock.delay = Number(this.#parts.speed.value);
    if (this.#clock.isRunning) this.#clock.start();
  }

  #pressKey(event) {
    const isInView = this.#parts.controls.getClientRects().length > 0;
    const name = isInView && buttonFor(event, Boolean(this.#quiz));
    if (!name || this.#parts[name].hidden) return;
    event.preventDefault();
    event.stopPropagation(); // a notebook has its own uses for these keys
    if (name in this.#actions) this.#actions[name](event);
    else this.#parts[name].click();
  }
}

/** A look is a cell's code, or the colour of a ring. */
function legendItem([look, meaning]) {
  const item = make("li");
  const isTile = typeof look === "number";
  item.append(isTile ? paintTile(look, 48) : make("span"), meaning);
  if (!isTile) item.firstChild.style.border = `0.2em solid ${look}`;
  return item;
}
