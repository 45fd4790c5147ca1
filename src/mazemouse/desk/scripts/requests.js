// What the desk's tabs share: asking Python, and moving bytes in and out of the page.
import { $, download, lab, showDialog, tellOf } from "page.js";
import { ask } from "python.js";

// Python's answer to bad input is thrown, with its details.
export async function request(name, details = {}) {
  const reply = await ask(name, details);
  if (reply.trouble) throw Object.assign(new Error(reply.trouble), reply);
  return reply;
}

// Makes a handler that shows its button as busy, and any trouble at the top of the page.
export function carefully(act) {
  return async ({ currentTarget }) => {
    tellOf(null);
    currentTarget.ariaBusy = "true";
    await act().catch(tellOf);
    currentTarget.ariaBusy = null;
  };
}

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function downloadBase64(name, text, type) {
  download(name, new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt())], { type }));
}

// Gives a maze's title and rows; or null, if the teacher is asked how to read it and cancels.
export async function readMaze(chosen) {
  if (chosen.size > lab.mostBytes) throw new Error(`${chosen.name} is too large for a maze.`);
  const file = await base64Of(chosen);
  const boxes = [...$("reading").querySelectorAll("input")];
  for (const box of boxes) box.value = "";
  for (let isAsked = false; true; isAsked = true) {
    try {
      const answers = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
      const { rows } = await request("open_maze", { file, ...answers });
      return { title: chosen.name.replace(/\.\w+$/, ""), rows };
    } catch (error) {
      if (!error.boxes && !isAsked) throw new Error(`${chosen.name}: ${error.message}`);
      $("seen").textContent = error.message;
      for (const box of error.boxes ? boxes : []) {
        box.parentElement.hidden = !box.value && !error.boxes.includes(box.name);
      }
      if (!await showDialog($("reading"))) return null;
    }
  }
}

// `use` is given the maze that the teacher picks.
export function pickMaze(use) {
  const input = $("maze-file");
  input.onchange = carefully(async () => {
    const maze = await readMaze(input.files[0]).finally(() => input.value = "");
    if (maze) use(maze);
  });
  input.click();
}
