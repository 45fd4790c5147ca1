// The built-in mouse. The teaching examples come ready-made, so they need not wait for Python.
import { currentMaze } from "mazes.js";
import { $, lab, make } from "page.js";
import { ask } from "python.js";

const player = $("demonstration");
let wanted = null; // { maze, lesson }

for (const [value, title] of Object.entries(lab.lessons)) {
  $("lesson").append(make("option", { value }, title));
}

export async function demonstrate() {
  const maze = currentMaze();
  const lesson = $("lesson").value;
  if (wanted?.maze === maze && wanted.lesson === lesson) return;
  const mine = { maze, lesson };
  wanted = mine;
  player.ariaBusy = "true";
  const replay = maze.replays?.[lesson] ?? await ask("demonstrate", { maze: maze.rows, lesson });
  if (wanted !== mine) return;
  player.ariaBusy = null;
  player.load(replay, { autoplay: !matchMedia("(prefers-reduced-motion: reduce)").matches });
}
