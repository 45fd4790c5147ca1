// The student's name. It is typed once, and goes into each file that is downloaded.
import { $, lab, showDialog } from "page.js";
import * as storage from "storage.js";

const NAME_LINE = new RegExp(lab.nameLine, "im");
const EMPTY_LINE = /^# Name: *$/m;
const LONGEST_FILE_NAME = 50; // letters, which may take four bytes each

const box = $("name");
box.oninput = () => storage.keep("name", box.value);

export function recallName() {
  box.value = storage.recall("name") ?? "";
}

// On a shared computer, the box may hold the last person's name. Gives null if they do not say.
export async function settleName(text) {
  const typed = box.value.trim();
  const written = NAME_LINE.exec(text)?.[1].trim();
  if (!written || written === typed) return typed;
  $("typed-name").textContent = $("typed-name").value = typed;
  $("written-name").textContent = $("written-name").value = written;
  const name = typed ? await showDialog($("name-question")) : written;
  if (!name) return null;
  box.value = name;
  storage.keep("name", name);
  return name;
}

export function signed(text, name) {
  if (!name) return text;
  const line = [NAME_LINE, EMPTY_LINE].find((line) => line.test(text));
  return line ? text.replace(line, () => `# Name: ${name}`) : `# Name: ${name}\n${text}`;
}

// Python can import it, and every system can save it: stack_Ana_Rivera.py.
export function fileName(exercise, name) {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["my_maze"];
  return `${exercise}_${[...words.join("_")].slice(0, LONGEST_FILE_NAME).join("")}.py`;
}
