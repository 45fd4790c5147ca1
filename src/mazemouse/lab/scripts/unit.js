// The exercises: the switch between them, which are passed, and the task of the chosen one.
import { $, lab, make } from "page.js";
import * as storage from "storage.js";

const radios = new Map();

for (const { name, title } of lab.exercises) {
  const radio = make("input", { type: "radio", name: "exercise", value: name, ariaLabel: title });
  radios.set(name, radio);
  $("exercises").append(make("label", {}, radio, title));
}
$("exercises").hidden = radios.size === 1;
$("instructions").textContent = lab.instructions;

function paragraph({ prose, code, rows }) {
  if (prose) return make("p", {}, prose);
  if (code) return make("pre", { tabIndex: 0, translate: false }, code);
  const table = make("dl");
  for (const [code, meaning] of rows) {
    table.append(make("dt", { translate: false }, code), make("dd", {}, meaning));
  }
  return table;
}

export function showExercise({ name, headline, paragraphs, rules }) {
  radios.get(name).checked = true;
  $("headline").textContent = headline;
  $("steps").replaceChildren(...paragraphs.map(paragraph));
  $("rules").replaceChildren(...rules.map((rule) => make("li", {}, rule)));
}

// A pass belongs to the code that earned it, so it is not shown beside any other.
function isPassed({ name }) {
  const passed = storage.recall(`${name}, passed`);
  return passed !== null && passed === storage.recall(name);
}

export function showPasses() {
  for (const exercise of lab.exercises) {
    radios.get(exercise.name).title = isPassed(exercise) ? "Passed" : "";
  }
}

export function notePass(exercise, source) {
  storage.keep(`${exercise.name}, passed`, source);
  showPasses();
}

// A button that leads to the next exercise that is still to be passed, if there is one.
export function wayOn(exercise) {
  const index = lab.exercises.indexOf(exercise);
  const others = [...lab.exercises.slice(index + 1), ...lab.exercises.slice(0, index)];
  const next = others.find((other) => !isPassed(other));
  if (!next) return null;
  const onclick = () => {
    radios.get(next.name).focus();
    radios.get(next.name).click();
  };
  return make("button", { onclick }, `Go on to ${next.title}`);
}
