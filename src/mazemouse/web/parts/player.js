// <maze-player>: puts the parts together, and shows them all at one step.

import { Clock } from "./clock.js";
import { build, make } from "./dom.js";
import { buttonFor } from "./keys.js";
import { CodePanel, PrintedPanel } from "./listings.js";
import { MemoryPanel } from "./memory.js";
import { Quiz } from "./quiz.js";
import { Replay } from "./replay.js";
import { paintTile } from "./tiles.js";
import { Timeline } from "./timeline.js";
import { Words } from "./words.js";

const [WEST, NORTH, EAST, SOUTH] = [0, 1, 2, 3];

export class MazePlayer extends HTMLElement {
  #parts;
  #memory;
  #code;
  #printed;
  #timeline;
  #words;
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
    showCode: () => this.#showCode(this.#parts.code.hidden),
    ask: () => this.#toggleQuiz(),
    mend: () => this.#toggleMended(),
    west: () => this.#answer(this.#quiz.steer(WEST)),
    north: () => this.#answer(this.#quiz.steer(NORTH)),
    east: () => this.#answer(this.#quiz.steer(EAST)),
    south: () => this.#answer(this.#quiz.steer(SOUTH)),
    choose: () => this.#answer(this.#quiz.choose()),
  };

  constructor() {
    super();
    const parts = build(this, PREPARED.player);
    customElements.upgrade(parts.maze);
    this.#parts = parts;
    this.#memory = new MemoryPanel(parts, (place) => parts.maze.point(place));
    this.#code = new CodePanel(parts.code);
    this.#printed = new PrintedPanel(parts.printed);
    this.#timeline = new Timeline(parts, (step) => this.seek(step));
    this.#words = new Words(parts);
    for (const [name, act] of Object.entries(this.#actions)) {
      parts[name].addEventListener("click", act);
    }
    parts.maze.addEventListener("click", (event) => this.#tap(parts.maze.placeAt(event)));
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
  load(data) {
    this.#loaded = data;
    this.#show(data);
    if (!this.hasAttribute("autoplay")) return;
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
    this.pause();
    this.#replay = new Replay(data);
    parts.player.hidden = false;
    parts.player.style.setProperty("--shape", data.rows / data.columns);
    parts.title.textContent = data.title;
    parts.legend.replaceChildren(...data.legend.map(legendItem));
    parts.printout.hidden = !data.printed.length;
    parts.showCode.hidden = !data.code.length || this.hasAttribute("no-code");
    parts.ask.hidden = !data.quiz;
    parts.mend.hidden = !this.#loaded.mended;
    parts.mend.setAttribute("aria-pressed", data !== this.#loaded);
    parts.variables.hidden = !Object.keys(this.#loaded.variables).length;
    parts.choose.textContent = data.quiz?.choice;
    this.#memory.load(this.#replay);
    this.#code.load(data);
    this.#printed.load(data);
    this.#timeline.load(data.peaks);
    this.#replay.seek(data.opensAt);
    this.#showCode(data.isStudents && !parts.showCode.hidden);
    this.#setQuiz(Boolean(data.quiz) && this.hasAttribute("quiz"));
  }

  seek(step) {
    this.pause();
    if (this.#replay) this.#go(step);
  }

  /** The first step comes at once. */
  play() {
    if (!this.#replay || this.#quiz) return;
    const { atEnd, data } = this.#replay;
    if (atEnd && data.refusal) return this.#words.say(data.refusal, "", "");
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
    const { maze, counter } = this.#parts;
    replay.seek(step);
    this.#quiz?.arrive();
    if (replay.atEnd) this.pause();
    const { row, column } = replay.mouse;
    maze.show(replay.picture, replay.data.columns);
    maze.pickOut(replay.mouse, replay.data.exits.map((cell) => replay.placeOf(cell)));
    maze.setAttribute("aria-label", replay.data.description.replace("{}", `[${row}, ${column}]`));
    counter.textContent = `step ${replay.step}` + (this.#quiz ? "" : ` of ${replay.lastStep}`);
    maze.name(replay.names);
    this.#parts.variables.replaceChildren(...replay.values.map((text) => make("li", "", text)));
    this.#memory.show();
    this.#code.light(replay.lines);
    this.#printed.show(replay.step);
    this.#timeline.show(replay.step, this.#lastKnown);
    this.#tell();
    const detail = { step: replay.step, lines: replay.lines, atEnd: replay.atEnd };
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
  }

  #tell() {
    const replay = this.#replay;
    const miss = this.#quiz?.miss;
    const { ending, endingAt, mood, quiz } = replay.data;
    const sentence = replay.sentenceAt(replay.step);
    if (miss) {
      this.#words.say(quiz.wrong, "bad", miss.reason);
    } else if (endingAt.includes(replay.step)) {
      this.#words.say(`${ending} ${this.#quiz?.result ?? ""}`, mood, sentence);
    } else {
      this.#words.say("", "", sentence, this.#quiz ? quiz.prompt : "");
    }
    this.#parts.maze.mark(miss?.place ?? replay.marked);
    this.#parts.maze.point(replay.atEnd ? null : this.#quiz?.cursor);
  }

  #showCode(isShown) {
    this.#parts.code.hidden = !isShown;
    this.#parts.showCode.setAttribute("aria-pressed", isShown);
    this.#code.light(this.#replay.lines);
  }

  #toggleQuiz() {
    this.#setQuiz(!this.#quiz);
    this.#parts.maze.focus({ preventScroll: true }); // so that Enter is a guess
  }

  #setQuiz(isOn) {
    const replay = this.#replay;
    const { ending, endingAt, longest, quiz } = replay.data;
    if (isOn && replay.atEnd) replay.seek(0);
    this.#quiz = isOn ? new Quiz(replay) : null;
    this.#parts.player.classList.toggle("guessing", isOn);
    this.#parts.ask.setAttribute("aria-pressed", isOn);
    const fullEnding = isOn ? `${ending} ${quiz.score}` : ending;
    this.#words.reserve([
      [isOn ? quiz.prompt : "", replay.sentenceAt(longest)],
      ...endingAt.map((step) => [fullEnding, replay.sentenceAt(step)]),
      ...(isOn ? quiz.reasons : []).map((reason) => [quiz.wrong, reason]),
    ]);
    this.seek(replay.step);
  }

  #tap(place) {
    if (this.#quiz && this.#parts.maze.isOnGrid(place)) this.#answer(this.#quiz.guess(place));
  }

  #answer(isRight) {
    if (isRight) this.#go(this.step + 1);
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
    this.#actions[name]();
  }
}

function legendItem([code, meaning]) {
  const item = make("li");
  item.append(paintTile(code, 48), meaning);
  return item;
}
