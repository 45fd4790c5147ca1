// The exercises: the switch between them, and the task of the one that is chosen.
import { $, lab, make } from "page.js";

const radios = new Map();

for (const { name, title } of lab.exercises) {
  radios.set(name, make("input", { type: "radio", name: "exercise", value: name }));
  $("exercises").append(make("label", {}, radios.get(name), title));
}
$("exercises").hidden = radios.size === 1;
$("instructions").textContent = lab.instructions;

function paragraph({ prose, code, rows }) {
  if (prose) return make("p", {}, prose);
  if (code) return make("pre", { translate: false }, code);
  const cells = (
    [code, meaning],
  ) => [make("dt", { translate: false }, code), make("dd", {}, meaning)];
  return make("dl", {}, ...rows.flatMap(cells));
}

export function showExercise({ name, headline, paragraphs, rules }) {
  radios.get(name).checked = true;
  $("headline").textContent = headline;
  $("steps").replaceChildren(...paragraphs.map(paragraph));
  $("rules").replaceChildren(...rules.map((rule) => make("li", {}, rule)));
}
