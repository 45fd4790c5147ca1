// The student's work: a text for each exercise, kept as it is typed, and the ways to replace it.
import { Editor } from "editor.js";
import * as files from "files.js";
import { fileName, settleName, signed } from "name.js";
import { $, lab, make, onDrop, showDialog } from "page.js";
import * as storage from "storage.js";

export class Work extends EventTarget {
  exercise = null;
  editor;
  #isSafe = true;
  #isCatchingUp = false;
  #lastOpened = null;
  #lastDownloaded = {};

  // Events: "edit" when the text changes, and "begin" when it is another piece of work.
  constructor() {
    super();
    this.editor = new Editor($("editor"), () => this.#changed());
    $("download").onclick = () => this.#download();
    $("open").onclick = () => $("chooser").click();
    $("chooser").onchange = () => {
      this.#open($("chooser").files[0]);
      $("chooser").value = ""; // or the same file could not be chosen again
    };
    onDrop((dropped) => this.#open(dropped.files[0]));
    $("start-over").onclick = () => this.#startOver();
    $("clear").onclick = () => this.#clear();
    $("bring-back").onclick = () => this.#bringBack();
    storage.onChangeElsewhere(() => this.#catchUp());
    addEventListener("beforeunload", (event) => this.#wouldBeLost() && event.preventDefault());
  }

  begin(exercise) {
    this.exercise = exercise;
    this.editor.open(this.#saved(), exercise.headline);
    this.#say("");
    this.#offerEarlier();
    this.dispatchEvent(new Event("begin"));
  }

  get isUntouched() {
    return this.editor.text === this.exercise.starter;
  }

  set isSafe(isSafe) {
    this.#isSafe = isSafe;
    $("saved").hidden = !isSafe;
    $("unsaved").hidden = isSafe;
    $("download").classList.toggle("primary", !isSafe);
  }

  async #download() {
    const name = await settleName(this.editor.text);
    if (name === null) return;
    const file = fileName(this.exercise.name, name);
    files.save(file, signed(this.editor.text, name));
    this.#lastDownloaded[this.exercise.name] = this.editor.text;
    const nameless = "This file has no name in it. Type yours above, and download it again.";
    this.#say(name ? `${file} has your name in it.` : make("span", { className: "bad" }, nameless));
  }

  #saved(exercise = this.exercise) {
    return storage.recall(exercise.name) ?? exercise.starter;
  }

  #changed() {
    if (!this.#isCatchingUp) this.isSafe = storage.keep(this.exercise.name, this.editor.text);
    this.#say("");
    this.#offerEarlier();
    this.dispatchEvent(new Event("edit"));
  }

  // Every tab shows the newest text, so that typing in an old tab cannot undo a newer one's work.
  #catchUp() {
    if (!this.exercise) return;
    if (storage.recall(this.exercise.name) === null && !this.isUntouched) {
      // Cleared work begins afresh, so that Undo cannot bring it back. Lost work is saved again.
      if (storage.wasCleared(this.exercise.name)) this.begin(this.exercise);
      else this.#changed();
    } else if (this.#saved() !== this.editor.text) {
      this.#isCatchingUp = true;
      this.editor.replace(this.#saved(), this.exercise.headline);
      this.#isCatchingUp = false;
    }
    this.#offerEarlier();
  }

  #wouldBeLost() {
    const isOnlyHere = (exercise) =>
      ![exercise.starter, this.#lastDownloaded[exercise.name]].includes(this.#saved(exercise));
    return !this.#isSafe && lab.exercises.some(isOnlyHere);
  }

  // What was typed is put aside, not thrown away.
  #replace(text) {
    const { name } = this.exercise;
    storage.keepEarlier(name, [...this.#typed(), ...storage.earlier(name)]);
    this.editor.replace(text, this.exercise.headline);
  }

  // Each press goes further back, and in the end comes round to the newest.
  #bringBack() {
    const { name } = this.exercise;
    const [text, ...older] = storage.earlier(name).filter((each) => each !== this.editor.text);
    this.#lastOpened = null;
    storage.keepEarlier(name, [...older, ...this.#typed()]);
    this.editor.replace(text, this.exercise.headline);
  }

  // The text in the editor, unless it is the starter, or one file is opened after another.
  #typed() {
    const { text } = this.editor;
    return [this.exercise.starter, this.#lastOpened].includes(text) ? [] : [text];
  }

  #offerEarlier() {
    const texts = storage.earlier(this.exercise.name);
    $("bring-back").hidden = texts.every((text) => text === this.editor.text);
  }

  async #open(file) {
    if (!file) return;
    const exercise = this.exercise;
    try {
      const text = await files.read(file); // from a cloud drive, this can take seconds
      if (exercise !== this.exercise) throw new Error(`Open ${file.name} again, if it goes here.`);
      this.#replace(text);
      this.#lastOpened = text;
      this.#say(`Opened ${file.name}.`);
    } catch (refusal) {
      this.#say(make("span", { className: "bad" }, refusal.message));
    }
  }

  async #startOver() {
    if (await showDialog($("start-over-question")) !== "yes") return;
    this.#lastOpened = null;
    this.#replace(this.exercise.starter);
  }

  async #clear() {
    if (await showDialog($("clear-question")) !== "yes") return;
    storage.clearAll();
    this.begin(this.exercise);
    this.#say("Your work has been cleared from this computer.");
  }

  #say(news) {
    $("news").replaceChildren(news);
  }
}
