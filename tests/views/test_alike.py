"""The window and the web player are two pictures of one lesson."""

import random

import numpy as np
import pytest
from clicking import Key
from seeing import ALIKE, MAZE, screenshot, tiles_in
from support import ROOT

from mazemouse import parse
from mazemouse.player.guests import StudentFile
from mazemouse.player.setup import Setup
from mazemouse.searches.table import SEARCHES

ARROWS = {"Left": Key.Key_Left, "Up": Key.Key_Up, "Right": Key.Key_Right, "Down": Key.Key_Down}
KEYS = {f"Arrow{name}": key for name, key in ARROWS.items()} | {
    "Enter": Key.Key_Return,
    "PageDown": Key.Key_PageDown,
    "PageUp": Key.Key_PageUp,
    "End": Key.Key_End,
}
ROWS = "rows => rows.map((row) => row.textContent.trim())"
LIT = "lines => lines.flatMap((line, index) => line.matches('.lit') ? [index + 1] : [])"


def words_of(page):
    return " ".join(page.get_by_role("status").text_content().split())


@pytest.mark.parametrize("kind", [*SEARCHES, "recursion", "stack.py", "recursion.py"])
def test_both_show_the_same_grid_stack_lit_lines_and_sentence(user_of, visit, kind):
    if kind.endswith(".py"):
        user = user_of(Setup.of_maze(MAZE, code=StudentFile(ROOT / "examples" / kind)))
    else:
        user = user_of(Setup.of_maze(MAZE, search=kind.replace("recursion", "backtrack")))
        user.key(Key.Key_R if kind == "recursion" else Key.Key_P)
    user.window.resize(1600, 900)
    replay = user.player.replays[0]
    page = visit(replay, 1600, 900)
    for share in (0.5, 1, 0.1, 0.77, 0):
        step = round(share * replay.recording.steps)
        user.window.do(lambda step=step: user.player.seek(step))
        page.get_by_role("slider").fill(str(step))
        user.wait()
        names = user.window.canvas.names
        assert page.locator(".name").all_text_contents() == [
            name for loc, name in names.items() if replay.is_on_grid(loc)
        ]
        is_clear = np.ones(MAZE.size, bool)
        for row, column in filter(replay.is_on_grid, names):  # a name covers some tiles
            is_clear[row, max(column - 2, 0) : column + 3] = False
        for picture in (user.picture(), screenshot(page.locator("#canvas"))):
            tiles = tiles_in(picture, MAZE.size)
            np.testing.assert_array_equal(tiles[is_clear], ALIKE[replay.picture()][is_clear])
        assert page.locator(".entry").evaluate_all(ROWS) == user.rows != []
        assert page.locator(".line").evaluate_all(LIT) == user.lit_lines
        told = [words_of(page), *page.locator("#variables li").all_text_contents()]
        assert " ".join(told) == f"{user.banner} {user.sentence}".strip()


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("maze", ["P W P\nP P M\nX W P", "X W P\nW P M"], ids=["open", "shut"])
def test_both_give_the_same_reasons_and_score_for_the_same_guesses(user_of, visit, search, maze):
    user, choose = user_of(Setup.of_maze(parse(maze), search=search)), random.Random(2)
    page = visit(user.player.replays[0])
    user.key(Key.Key_G)
    page.keyboard.press("g")
    rows, columns = user.maze.size
    box, heard = page.locator("#canvas").bounding_box(), set()
    while not user.player.at_end:
        if choose.random() < 0.5:
            row, column = choose.randrange(rows), choose.randrange(columns)
            user.choose(row, column)
            side = box["width"] / columns
            page.mouse.click(box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side)
        else:
            name = choose.choice(list(KEYS))
            user.key(KEYS[name])
            page.keyboard.press(name)
        ending, *score = user.banner.partition("Right first time")
        assert words_of(page) == f"{ending}{user.sentence} {''.join(score)}".strip()
        assert page.get_by_role("slider").get_attribute("max") == str(user.player.last_known)
        heard.add(user.sentence)
    assert any(words.startswith("Not there.") for words in heard)
    assert "Right first time: " in user.banner
