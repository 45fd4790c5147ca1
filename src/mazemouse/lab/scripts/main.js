// Joins the parts of the page together.
import { Attempts } from "attempts.js";
import { demonstrate } from "demonstration.js";
import { DRAWING, setMaze } from "mazes.js";
import { $, lab } from "page.js";
import { ready } from "python.js";
import * as storage from "storage.js";
import { currentTab, showTab } from "tabs.js";
import { showExercise } from "unit.js";
import { Work } from "work.js";

const work = new Work({
  "Mod-Enter": () => attempts.run(),
  "Mod-Shift-Enter": () => attempts.check(),
  "Mod-s": () => work.download(),
});
const attempts = new Attempts(work);

function begin(name) {
  const exercise = lab.exercises.find((each) => each.name === name) ?? lab.exercises[0];
  showExercise(exercise);
  $("lesson").value = exercise.lesson;
  work.begin(exercise);
}

// The task is what a student needs beside them when they first turn to their code.
function turnToCode() {
  if (currentTab() === "demonstration" && work.isUntouched) showTab("task");
}

$("run").onclick = () => attempts.run();
$("check").onclick = () => attempts.check();
$("editor").addEventListener("click", turnToCode);
$("editor").addEventListener("beforeinput", turnToCode);

$("exercises").addEventListener("change", ({ target }) => {
  storage.keep("exercise", target.value);
  begin(target.value);
});

work.addEventListener("begin", () => {
  attempts.forget();
  setMaze(DRAWING, storage.recall(DRAWING)?.split("/"));
  showTab(currentTab() === "task" ? "task" : "demonstration");
});

document.addEventListener("tab", () => {
  if (currentTab() === "demonstration") demonstrate();
  else $("demonstration").pause();
  if (currentTab() !== "own") {
    $("own-player").pause();
    work.editor.light([]);
  }
});

$("lesson").onchange = demonstrate;
$("maze").addEventListener("drawn", ({ detail }) => storage.keep(DRAWING, detail?.join("/")));
$("maze").addEventListener("change", () => {
  if (currentTab() === "demonstration") demonstrate();
});

work.isSafe = await storage.openStorage();
begin(storage.recall("exercise"));
$("main").inert = false; // anything typed before now would have been replaced

$("python").textContent = "Python is starting…";
try {
  await ready();
  $("python").textContent = "Python is ready.";
} catch (error) {
  $("python").textContent = "";
  $("trouble").textContent = error.message;
  $("trouble").hidden = false;
}
