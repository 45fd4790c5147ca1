// Drawing a maze, by pointer or by keyboard. Python says what each stroke does.
import { $, lab, showDialog } from "page.js";
import { ask } from "python.js";

const ARROWS = {
  ArrowLeft: { down: 0, across: -1 },
  ArrowUp: { down: -1, across: 0 },
  ArrowRight: { down: 0, across: 1 },
  ArrowDown: { down: 1, across: 0 },
};

const grid = $("grid");
let strokes = Promise.resolve(); // each begins on the maze that the one before has left
let maze = null;
let beforeStroke = null;
let stroke = [];
let cursor = null;
let isDragging = false; // by keyboard: one stroke lasts for a run of Shift and arrows
let onChange = null;

function change(rows) {
  maze = rows;
  grid.showLetters(rows);
  onChange(rows);
}

function inTurn(job) {
  strokes = strokes.then(job).catch(console.warn);
}

function press(cell) {
  isDragging = false;
  inTurn(() => {
    beforeStroke = maze;
    stroke = [];
  });
  drag(cell);
}

function drag({ row, column }) {
  inTurn(async () => {
    stroke.push([row, column]);
    grid.ariaBusy = "true"; // Python may still be starting
    change(await ask("draw", { maze: beforeStroke, stroke }).finally(() => (grid.ariaBusy = null)));
  });
}

function pointAt(row, column) {
  cursor = {
    row: Math.max(0, Math.min(row, maze.length - 1)),
    column: Math.max(0, Math.min(column, maze[0].length - 1)),
  };
  grid.point(cursor);
  $("cursor").textContent = `Row ${cursor.row}, column ${cursor.column}`;
}

grid.addEventListener("cellpress", (event) => press(event.detail));
grid.addEventListener("celldrag", (event) => drag(event.detail));
grid.onblur = () => grid.point(null);
grid.onfocus = () => grid.matches(":focus-visible") && pointAt(cursor.row, cursor.column);
grid.onkeydown = (event) => {
  const arrow = ARROWS[event.key];
  if (arrow) {
    if (event.shiftKey && !isDragging) press(cursor);
    isDragging = event.shiftKey;
    pointAt(cursor.row + arrow.down, cursor.column + arrow.across);
    if (event.shiftKey) drag(cursor);
  } else if (event.key === " " || event.key === "Enter") {
    press(cursor);
  } else {
    return;
  }
  event.preventDefault();
};

function beginAgain(rows) {
  isDragging = false;
  cursor = { row: 0, column: 0 };
  inTurn(() => change(rows));
}

// Lets someone draw on `rows`, or on a copy of `chosen`. Gives their maze, or null if they cancel.
export async function draw(rows, chosen, onEachChange) {
  onChange = onEachChange;
  cursor = { row: 0, column: 0 };
  isDragging = false;
  maze = rows;
  $("blank").onclick = () => beginAgain(lab.blankMaze);
  $("copy-chosen").onclick = () => beginAgain([...chosen]);
  $("copy-chosen").hidden = chosen === rows;
  const closing = showDialog($("drawing"));
  grid.showLetters(rows);
  const answer = await closing;
  await strokes;
  return answer === "cancel" ? null : maze;
}
