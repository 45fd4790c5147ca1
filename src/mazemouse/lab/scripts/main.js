// Joins the parts of the page together.
import { Attempts } from "attempts.js";
import { demonstrate } from "demonstration.js";
import { recallDrawing } from "mazes.js";
import { $, lab } from "page.js";
import { ready } from "python.js";
import * as storage from "storage.js";
import { currentTab, showTab } from "tabs.js";
import { Work } from "work.js";

const work = new Work({
  "Mod-Enter": () => attempts.run(),
  "Mod-Shift-Enter": () => attempts.check(),
  "Mod-s": () => work.download(),
});
const attempts = new Attempts(work);

function begin(name) {
  const exercise = lab.exercises.find((each) => each.name === name) ?? lab.exercises[0];
  for (const part of document.querySelectorAll("[data-exercise]")) {
    part.hidden = part.dataset.exercise !== exercise.name;
  }
  for (const choice of document.getElementsByName("exercise")) {
    choice.checked = choice.value === exercise.name;
  }
  work.begin(exercise);
}

// The task is what a student needs beside them when they first turn to their code.
function turnToCode() {
  if (currentTab() === "demonstration" && work.isUntouched) showTab("task");
}

$("run").onclick = () => attempts.run();
$("check").onclick = () => attempts.check();
$("show-licences").onclick = () => $("licences").showModal();
$("editor").addEventListener("click", turnToCode);
$("editor").addEventListener("beforeinput", turnToCode);

$("exercises")?.addEventListener("change", ({ target }) => {
  storage.keep("exercise", target.value);
  begin(target.value);
});

work.addEventListener("begin", () => {
  attempts.forget();
  recallDrawing();
  showTab(currentTab() === "task" ? "task" : "demonstration");
});

$("stage").addEventListener("tab", () => {
  if (currentTab() === "demonstration") demonstrate(work.exercise);
  else $("demonstration").pause();
  if (currentTab() !== "own") {
    $("own-player").pause();
    work.editor.light([]);
  }
});

$("maze").addEventListener("change", () => {
  if (currentTab() === "demonstration") demonstrate(work.exercise);
});

// A frame that may not send forms would ignore a dialog's own <form>.
for (const button of document.querySelectorAll("dialog [value]")) {
  button.onclick = () => button.closest("dialog").close(button.value);
}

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
