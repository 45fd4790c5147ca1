// The choice of maze: one that came with the page, a new one, or a drawing.
// `#maze` tells of a "change", and of each stroke that is "drawn", with the rows as its detail.
import { draw } from "drawing.js";
import { $, lab, make } from "page.js";
import { ask } from "python.js";

export const DRAWING = "Your drawing";

// Each has a `title` and `rows` of letters. Some have their demonstrations ready, as `replays`.
let mazes = lab.mazes;
const added = new Map(); // by title, which a maze that came with the page may have too
const picker = $("maze");

function list(chosen) {
  mazes = [...lab.mazes, ...added.values()];
  picker.replaceChildren(...mazes.map((maze) => make("option", {}, maze.title)));
  picker.selectedIndex = Math.max(0, mazes.indexOf(chosen));
}

export function currentMaze() {
  return mazes[picker.selectedIndex];
}

// Takes the place of any maze that was added under that title. With no `rows`, that maze only goes.
export function setMaze(title, rows) {
  const old = added.get(title);
  if (String(old?.rows) === String(rows)) return;
  if (rows) added.set(title, { title, rows });
  else added.delete(title);
  list(currentMaze() === old ? added.get(title) : currentMaze());
}

export function chooseMaze(title, rows) {
  setMaze(title, rows);
  list(added.get(title));
  picker.dispatchEvent(new Event("change"));
}

$("new-maze").onclick = async () => {
  $("new-maze").ariaBusy = "true"; // Python may still be starting
  const rows = await ask("new_maze", {}).finally(() => ($("new-maze").ariaBusy = null));
  chooseMaze("A random maze", rows);
};

// There is one drawing, so Draw goes on with it: to begin on another maze would destroy it.
$("draw").onclick = async () => {
  const tell = (detail) => picker.dispatchEvent(new CustomEvent("drawn", { detail }));
  const before = added.get(DRAWING)?.rows;
  const chosen = currentMaze().rows;
  const after = await draw(before ?? chosen, chosen, tell);
  if (!after) {
    tell(before);
    setMaze(DRAWING, before);
  } else if (after !== chosen) {
    chooseMaze(DRAWING, after);
  }
};

list();
