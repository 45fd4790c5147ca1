// The Show tab: one search, or two side by side under one timeline.
import { chooseMaze, currentMaze } from "mazes.js";
import { $, tellOf } from "page.js";
import { pickMaze, request } from "requests.js";

const players = [$("leader"), $("follower")];
let wanted = null;

async function play() {
  const { rows, replays } = currentMaze();
  const lessons = [$("lesson").value, $("rival").value].filter(Boolean);
  const replayOf = (lesson) => replays?.[lesson] ?? request("demonstrate", { maze: rows, lesson });
  const asked = Promise.all(lessons.map(replayOf));
  wanted = asked;
  const shown = await asked;
  if (wanted !== asked) return;
  shown.sort((one, other) => other.ends.length - one.ends.length); // the longer has the controls
  $("follower").hidden = shown.length < 2;
  shown.forEach((replay, index) => players[index].load(replay));
}

for (const id of ["maze", "lesson", "rival"]) {
  $(id).addEventListener("change", () => play().catch(tellOf));
}
$("leader").addEventListener("step", ({ detail }) => $("follower").seek(detail.step));
$("open-maze").onclick = () => pickMaze(({ title, rows }) => chooseMaze(title, rows));
document.addEventListener("tab", () => $("leader").pause());

$("full-screen").hidden = !document.fullscreenEnabled;
$("full-screen").onclick = () => {
  $("full-screen").blur(); // or Space would press it again
  $("screen").requestFullscreen();
};

await play();
