// Joins the parts of the page together.
import { Attempts } from "attempts.js";
import { demonstrate } from "demonstration.js";
import { DRAWING, setMaze } from "mazes.js";
import { recallName } from "name.js";
import { $, lab, tellOf } from "page.js";
import { ready } from "python.js";
import * as storage from "storage.js";
import { currentTab, showTab } from "tabs.js";
import { showExercise, showPasses } from "unit.js";
import { Work } from "work.js";

const work = new Work();
const attempts = new Attempts(work);

function exerciseCalled(name) {
  return lab.exercises.find((exercise) => exercise.name === name);
}

// A link such as lab.html#queue names one.
function linkedExercise() {
  return exerciseCalled(location.hash.slice(1).toLowerCase());
}

function begin(exercise = lab.exercises[0]) {
  if (exercise === work.exercise) return;
  showExercise(exercise);
  $("lesson").value = exercise.lesson;
  work.begin(exercise);
}

function recallTheRest() {
  recallName();
  showPasses();
  setMaze(DRAWING, storage.recall(DRAWING)?.split("/"));
}

// The task is what a student needs beside them when they first turn to their code.
function turnToCode() {
  if (currentTab() === "demonstration" && work.isUntouched) showTab("task");
}

// These work wherever the focus is, and the editor does not hear them.
function pressShortcut(event) {
  const button =
    { enter: event.shiftKey ? "check" : "run", s: "download" }[event.key?.toLowerCase()];
  const isAltGr = event.altKey; // with which Windows also reports Ctrl
  if (!button || !(event.ctrlKey || event.metaKey) || isAltGr) return;
  event.preventDefault();
  event.stopPropagation();
  if (!document.querySelector("dialog[open]")) $(button).click();
}

$("editor").addEventListener("click", turnToCode);
$("editor").addEventListener("beforeinput", turnToCode);

$("exercises").addEventListener("change", ({ target }) => {
  storage.keep("exercise", target.value);
  begin(exerciseCalled(target.value));
  if (location.hash) location.replace(`#${target.value}`); // or a reload would go back
});

work.addEventListener("edit", showPasses);
work.addEventListener("begin", () => {
  attempts.forget();
  recallTheRest();
  showTab(currentTab() === "task" ? "task" : "demonstration");
});

document.addEventListener("tab", () => {
  if (currentTab() === "demonstration") demonstrate();
  else $("demonstration").pause();
});

$("lesson").onchange = demonstrate;
$("maze").addEventListener("drawn", ({ detail }) => storage.keep(DRAWING, detail?.join("/")));
$("maze").addEventListener("change", () => currentTab() === "demonstration" && demonstrate());
document.addEventListener("python", ({ detail }) => $("python").textContent = detail);

work.isSafe = await storage.openStorage();
begin(linkedExercise() ?? exerciseCalled(storage.recall("exercise")));
if (lab.instructions && work.isUntouched) showTab("task");
storage.onChangeElsewhere(recallTheRest);
addEventListener("hashchange", () => begin(linkedExercise() ?? work.exercise));
addEventListener("keydown", pressShortcut, { capture: true });
$("main").inert = false; // anything typed before now would have been replaced

ready().catch((error) => {
  $("python").textContent = "";
  tellOf(error);
});
