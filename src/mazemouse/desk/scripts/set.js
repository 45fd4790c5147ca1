// The Set tab: the teacher's own lab, and worksheets.
import { currentMaze, DRAWING } from "mazes.js";
import { $, download, make } from "page.js";
import { ready } from "python.js";
import { carefully, downloadBase64, pickMaze, request } from "requests.js";

const mazes = new Map(); // each by its item in the list

function add({ title, rows }) {
  if (title === DRAWING) title = "Your teacher's drawing";
  const item = make("li", {}, `${title} (${rows.length} x ${rows[0].length}) `);
  function onclick() {
    mazes.delete(item);
    item.remove();
  }
  item.append(
    make("button", { className: "link", ariaLabel: `Remove ${title}`, onclick }, "Remove"),
  );
  mazes.set(item, { title, rows });
  $("own-mazes").append(item);
}

// They come at the end of the page, which has all arrived once Python is ready.
async function downloads() {
  await ready();
  return JSON.parse($("downloads").textContent);
}

$("add-file").onclick = () => pickMaze(add);
$("add-shown").onclick = () => add(currentMaze());

$("download-lab").onclick = carefully(async () => {
  const exercises = [...document.querySelectorAll("[name=set]:checked")].map((box) => box.value);
  if (!exercises.length) throw new Error("Choose at least one exercise.");
  const choices = { exercises, mazes: [...mazes.values()], instructions: $("instructions").value };
  const { facts } = await request("set_lab", choices);
  const [before, between, after] = (await downloads()).lab;
  const pieces = [before, facts, between, $("archive").textContent, after];
  download("lab.html", new Blob(pieces, { type: "text/html" }));
});

$("download-sheets").onclick = carefully(async () => {
  const name = `${$("traced").value}-${$("paper").value}`;
  const { worksheets } = await downloads();
  downloadBase64(`worksheets-${name}.pdf`, worksheets[name], "application/pdf");
});
