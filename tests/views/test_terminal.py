import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from seeing import MAZE, PRINTED_LINES, printing_student
from support import ROOT, DictModel
from textual.geometry import Region

import mazemouse
from mazemouse import Location, generate, parse
from mazemouse.player.guests import StudentFile
from mazemouse.player.replays import search_replay
from mazemouse.player.setup import Setup
from mazemouse.replay.lesson import Caption
from mazemouse.views.launch import play_setup
from mazemouse.views.terminal.app import TerminalApp
from mazemouse.views.terminal.panels import maze_text


def text_of(screen):
    """Each widget's own lines, laid where the widget is."""
    lines = [" " * 80] * 24
    for widget in screen.query("*"):
        left, top, width, height = widget.region
        if widget.display and not widget.children:
            for row, strip in enumerate(widget.render_lines(Region(0, 0, width, height)), top):
                lines[row] = (
                    lines[row][:left] + strip.text.ljust(width) + lines[row][left + width :]
                )
    return lines


async def settle(pilot):
    while pilot.app.session.job:
        await pilot.pause()
    await pilot.pause()


@pytest.fixture
def screens(monkeypatch):
    """Plays through `mazemouse.play` at 80 x 24, and gives the bare text after each key."""

    def play(subject, *keys):
        seen = []

        async def pilot_it(app):
            async with app.run_test(size=(80, 24)) as pilot:
                await settle(pilot)
                for key in keys:
                    await pilot.press(key)
                    await settle(pilot)
                    seen.append(text_of(app.screen))

        def run(app):
            with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop
                pool.submit(asyncio.run, pilot_it(app)).result()

        monkeypatch.setattr(TerminalApp, "run", run)
        monkeypatch.setattr(sys, "stdin", sys.__stdin__)
        monkeypatch.setattr("os.isatty", lambda _: True)
        if isinstance(subject, Setup):
            play_setup(subject, None)
        else:
            mazemouse.play(subject, terminal=True)
        return ["\n".join(lines) for lines in seen]

    return play


def test_a_classic_maze_fits_and_reads_without_colour(screens):
    maze = generate(seed=5, solvable=True)
    forward, _, back, end, again, home, new = screens(
        maze, "right", "pagedown", "pageup", "end", "space", "home", "n"
    )
    grid = [line[:40] for line in end.split("\n")[:20]]
    assert [[line[2 * c] == "█" for c in range(20)] for line in grid] == maze.walls.tolist()
    assert all(mark in end for mark in ("EX", "<M", "← ", "× ", "Mouse found an exit!"))
    assert all(
        text in forward
        for text in ("Stack: 2", "top [13, 19]", "sentinel", "goes west and pushes [13, 19].")
    )
    assert back == forward
    assert "You need to create a new maze." in again
    assert "Stack: 1 " in home
    assert "seed 5" in home
    assert "seed 5 " not in new


def test_a_large_maze_follows_the_mouse_and_other_lessons_show(screens):
    end, recursion, queue = screens(generate("prim", 101, seed=1), "end", "r", "s")
    assert "EX<M" in end
    assert all(text in recursion for text in ("Calls: ", "if the exit: return True"))
    assert "Queue: 1" in queue


def test_a_model_that_keeps_its_cells_in_a_dict_plays_unchanged(screens):
    playing, end = screens(DictModel(), "right", "end")
    assert "The mouse goes west to [0, 2] and pushes" in playing
    assert end.startswith("EX<M← ← ")
    assert "Mouse found an exit!" in end


def test_a_students_code_is_shown_whole_with_its_lines_lit(screens):
    file = ROOT / "examples" / "stack.py"
    seen = "\n".join(screens(Setup.of_maze(MAZE, code=StudentFile(file)), "right", *"k" * 6))
    lines = file.read_text().splitlines()
    assert all(f"{n:>2} {line}"[:77] in seen for n, line in enumerate(lines[:27], 1))
    assert any(line.startswith("> ") and "Cell.MOUSE" in line for line in seen.splitlines())


def test_all_that_a_student_prints_can_be_read(screens, tmp_path):
    setup = Setup.of_maze(parse("X P M"), code=StudentFile(printing_student(tmp_path)))
    first, *pages = screens(setup, "right", "o", *"j" * 7)
    assert "It printed 25 lines: press O to read." in first
    seen = "".join(pages).replace(" ", "").replace("\n", "").replace(">", "")
    seen = "".join(letter for letter in seen if letter.isascii())  # not the scroll bar
    assert all(f"step1:{line}".replace(" ", "") in seen for line in PRINTED_LINES)


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ((0, 1), ["EX█!<M"]),
        ((0, 2), ["EX██M!"]),
        ((-1, 2), ["    !!", "EX██<M"]),
        ((0, 7), ["EX██<M!!"]),
        ((0, -1), ["!!EX██<M"]),
    ],
    ids=str,
)
def test_the_marked_cell_shows_without_colour_even_off_the_grid(marked, text):
    replay = search_replay(parse("X W M"), "backtrack")
    caption = Caption("Here.", marked=Location(*marked))
    replay.lesson = replay.lesson._replace(tell=lambda now: caption)
    assert maze_text(replay, 40, 20).plain.split("\n") == text
