"""The web player fits the space that it is given, in every browser."""

from functools import cache
from html import escape

import pytest
from seeing import MAZE, replay_of
from support import ROOT

from mazemouse.checker.submission import Submission
from mazemouse.player.guests import student_replay
from mazemouse.runners.here import run_here
from mazemouse.web.pages import page

PHONES = [(320, 568), (390, 640), (390, 844), (568, 320), (844, 390)]
IN_THE_LAB = [(600, 300), (640, 300), (590, 520)]
OTHERS = [(600, 600), (600, 640), (700, 640), (820, 1180), (1024, 768), (1366, 650), (1920, 1080)]

# A frame is resized, and not the window, because WebKit's window cannot be as small as a phone.
FAULTS = """async (frame, sizes, button) => {
  const root = frame.contentDocument.querySelector("maze-player").shadowRoot;
  const page = frame.contentDocument.documentElement;
  const all = (selector) => [...root.querySelectorAll(selector)].filter((it) => it.offsetParent);
  const faults = new Set();

  function look(width, height) {
    const fault = (words) => faults.add(`${width} x ${height}: ${words}`);
    const maze = root.querySelector("#maze").shadowRoot;
    const parts = [...all("button, select, #track, #head p, .panel, #words")];
    parts.push(maze.querySelector("canvas"));
    const boxes = new Map(parts.map((part) => [part, part.getBoundingClientRect()]));
    for (const [part, box] of boxes) {
      const isOut = box.x < 0 || box.y < 0 || box.right > width || box.bottom > height;
      const leastHeight = part.matches(".panel:not(#legend)") ? 44 : 16;
      if (isOut) fault(`${part.id} is out`);
      if (box.width < 24 || box.height < leastHeight) fault(`${part.id} is small`);
      for (const [other, its] of boxes) {
        const across = Math.min(box.right, its.right) - Math.max(box.x, its.x);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.y, its.y);
        if (part !== other && across > 1 && down > 1) fault(`${part.id} covers ${other.id}`);
      }
    }
    for (const part of [page, ...all("button, #panels, #memory, #words")]) {
      const extra = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
      if (Math.max(...extra) > 1) fault(`${part.id || "the page"} is cut off`);
    }
    for (const part of all("#scroller, #code, #variables, #printed")) {
      if (part.scrollWidth > part.clientWidth + 1) fault(`${part.id} scrolls sideways`);
    }
    for (const part of all(".location")) {
      if (part.getClientRects().length > 1) fault(`${part.textContent} is broken`);
    }
    for (const tag of maze.querySelectorAll(".name")) {
      const box = tag.getBoundingClientRect();
      if (box.x < 0 || box.right > width) fault(`${tag.textContent} is out`);
    }
    const across = boxes.get(parts.at(-1)).width;
    if (across < (width < 600 ? 190 : 220)) fault(`the maze is ${across} across`);
  }

  root.getElementById(button).click();
  for (const [width, height] of sizes) {
    frame.style = `width: ${width}px; height: ${height}px; border: 0`;
    for (const _ of "12") await new Promise(frame.contentWindow.requestAnimationFrame);
    look(width, height);
    for (const tab of all("#tabs button")) {
      const panel = root.getElementById(tab.id.replace("Tab", ""));
      for (const _ of "12") {
        const wasHidden = panel.hidden;
        tab.click();
        if (panel.hidden === wasHidden) faults.add(`${width} x ${height}: ${tab.id} did nothing`);
        look(width, height);
      }
    }
  }
  return [...faults];
}"""


@cache
def wrong_replay():
    """It has every panel, a long name for a variable, and a long account of its mistake."""
    source = (ROOT / "examples" / "stack.py").read_text().replace("there", "where_the_mouse_may_go")
    source = source.replace(".pop()", ".pop(0)")
    source = source.replace("        here =", "        print(self)\n        here =")
    replay = student_replay(Submission("my_maze.py", source), MAZE, run_here)
    assert replay.mended and replay.printout and replay.caption.labels
    return replay


@pytest.mark.parametrize(
    ("kind", "button"),
    [("recursion", "first"), ("backtrack", "ask"), ("astar", "ask"), ("wrong", "variablesTab")],
)
def test_nothing_is_clipped_at_any_size_with_any_panel(each_browser, tmp_path, kind, button):
    inner = page(wrong_replay() if kind == "wrong" else replay_of(kind), "A replay")
    outer = f'<!doctype html><meta charset="utf-8"><iframe srcdoc="{escape(inner)}"></iframe>'
    (tmp_path / "course.html").write_text(outer, "utf-8")
    each_browser.visit((tmp_path / "course.html").as_uri())
    each_browser.wait_for("iframe >> maze-player >> #counter")
    assert each_browser.on("iframe", FAULTS, PHONES + IN_THE_LAB + OTHERS, button) == []
