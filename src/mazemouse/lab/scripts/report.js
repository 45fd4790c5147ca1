// Shows the checks as they are made, and then what was found. The words are the checker's.
import { $, make, phrased } from "page.js";

const SPOKEN = { done: "Done: ", "to-do": "To do: ", waiting: "Waiting: " };

// `results` says of each check that has been made whether it was passed.
function checkList(heading, names, results, isOpen) {
  const items = [];
  for (const name of names) {
    let state = "waiting";
    if (name in results) state = results[name] ? "done" : "to-do";
    const spoken = make("span", { className: "unseen" }, SPOKEN[state]);
    items.push(make("li", { className: state }, spoken, name));
  }
  const value = Object.values(results).filter(Boolean).length;
  const bar = make("progress", { max: names.length, value, ariaHidden: true });
  const summary = make("summary", {}, heading, bar);
  return make("details", { className: "checks", open: isOpen }, summary, make("ul", {}, ...items));
}

export function showRunning() {
  $("progress").replaceChildren(make("p", {}, "Running your code…"));
}

export function showChecking(names, results) {
  const areAllMade = Object.keys(results).length === names.length;
  const isWrong = Object.values(results).includes(false);
  const heading = areAllMade && isWrong ? "Looking for the mistake…" : "Checking your code…";
  $("progress").replaceChildren(checkList(make("strong", {}, heading), names, results, true));
}

export function showVerdict(verdict, report) {
  const heading = make("strong", { className: report.passed ? "good" : "" }, verdict);
  $("report").append(checkList(heading, Object.keys(report.checks), report.checks, report.passed));
  for (const note of report.notes) $("report").append(make("p", {}, ...phrased(note)));
}

export function showNextSteps(wayOn) {
  const handIn = make("strong", {}, "Well done! Press Download, and hand in that file. ");
  $("report").firstChild.after(make("p", {}, handIn, wayOn));
}

export function showMistake(mistake, goToLine) {
  const link = make("button", { className: "link", onclick: goToLine }, `Line ${mistake.line}`);
  const parts = [
    make("h2", {}, mistake.title),
    make("p", {}, ...phrased(mistake.message)),
    mistake.line && make("p", { className: "soft" }, link, " ", mistake.aboutLine),
    mistake.rule && make("p", { className: "soft" }, ...phrased(mistake.rule)),
    mistake.routes && make("pre", { translate: false }, mistake.routes),
  ];
  $("report").append(make("div", { className: "mistake" }, ...parts));
}

export function showPrinted(text) {
  const words = make("pre", { tabIndex: 0, translate: false }, text);
  $("report").append(make("p", { className: "soft" }, "Your code printed:"), words);
}

export function showTrouble(words) {
  $("report").append(make("p", { className: "bad" }, words));
}

export function clearReport() {
  $("report").replaceChildren();
}
