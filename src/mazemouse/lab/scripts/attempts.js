// Run and Check: sends the student's code to Python, and shows what comes back.
import { currentMaze } from "mazes.js";
import { $ } from "page.js";
import { askAboutCode } from "python.js";
import * as report from "report.js";
import { currentTab, showTab } from "tabs.js";
import { notePass, wayOn } from "unit.js";

const player = $("own-player");

export class Attempts {
  #work;
  #editor;
  #inHand = null; // the request that has not been answered yet, and the means to stop it
  #source = null; // the code that the player and the report are about
  #maze = null; // that they are about, if the request was a Run

  constructor(work) {
    this.#work = work;
    this.#editor = work.editor;
    $("run").onclick = () => this.#run();
    $("check").onclick = () => this.#check();
    $("stop").onclick = () => this.forget();
    player.addEventListener("step", ({ detail }) => {
      if (this.#isFresh && currentTab() === "own") this.#editor.light(detail.lines);
    });
    document.addEventListener("tab", () => {
      if (currentTab() === "own") return this.#followMaze();
      player.pause();
      this.#editor.light([]);
    });
    $("maze").addEventListener("change", () => this.#followMaze());
    work.addEventListener("edit", () => {
      this.#editor.light([]);
      this.#showFreshness();
    });
  }

  forget() {
    this.#inHand?.stopper.abort();
    this.#inHand = null;
    this.#maze = null;
    this.#enter("nothing");
  }

  async #run() {
    this.#maze = currentMaze();
    const result = await this.#ask("run", { maze: this.#maze.rows }, report.showRunning);
    if (!result) return;
    this.#enter("ran", result.source);
    this.#show(result, { autoplay: true });
  }

  async #check() {
    this.#maze = null;
    const { exercise } = this.#work;
    const results = {};
    const showProgress = (news) =>
      report.showChecking(exercise.checks, Object.assign(results, news));
    const result = await this.#ask("check", {}, showProgress);
    if (!result) return;
    this.#enter("checked", result.source);
    report.showVerdict(result.verdict, result.report);
    if (result.report.passed) {
      notePass(exercise, result.source);
      report.showNextSteps(wayOn(exercise));
    }
    this.#show(result, { autoplay: false }); // it opens at the step that the message describes
  }

  #followMaze() {
    if (currentTab() === "own" && this.#maze && this.#maze !== currentMaze()) this.#run();
  }

  // Gives null if there is nothing to show: it was stopped, or is under way already.
  async #ask(name, details, onProgress) {
    const source = this.#editor.text;
    details = { ...details, source, exercise: this.#work.exercise.name };
    const request = JSON.stringify([name, details]);
    const isUnderWay = this.#inHand?.request === request;
    this.#enter("working");
    showTab("own");
    $("stage").scrollIntoView({ block: "nearest" });
    if (isUnderWay) return null;
    this.#inHand?.stopper.abort();
    const stopper = new AbortController();
    this.#inHand = { request, stopper };
    const isWanted = () => this.#inHand?.stopper === stopper;
    onProgress({});
    try {
      const onNews = (news) => isWanted() && onProgress(news);
      const options = { onProgress: onNews, signal: stopper.signal };
      const result = await askAboutCode(name, details, options);
      return isWanted() ? { source, ...result } : null;
    } catch (error) {
      if (!isWanted()) return null;
      this.#maze = null;
      this.#enter("failed");
      report.showTrouble(`Python could not do that. ${error.message}`);
      return null;
    } finally {
      if (isWanted()) this.#inHand = null;
    }
  }

  // CSS shows each state's parts.
  #enter(state, source = null) {
    $("stage").dataset.state = state;
    $("stage").classList.toggle("of-a-run", this.#maze !== null);
    this.#source = source;
    this.#showFreshness();
    player.pause();
    player.hidden = true;
    report.clearReport();
    this.#editor.light([]);
    this.#editor.mark([]);
  }

  #show({ mistake, replay, printed }, { autoplay }) {
    if (mistake) {
      report.showMistake(mistake, () => this.#editor.goToMark());
      if (mistake.line && this.#isFresh) this.#editor.mark([mistake.line]);
    }
    if (replay) {
      player.hidden = false;
      player.load(replay, { autoplay });
    } else if (printed) {
      report.showPrinted(printed);
    }
  }

  get #isFresh() {
    return this.#source === this.#editor.text;
  }

  #showFreshness() {
    $("stage").classList.toggle("stale", this.#source !== null && !this.#isFresh);
  }
}
