import re

import pytest

from mazemouse import generate
from mazemouse.generators.recipe import Recipe
from mazemouse.lessons.backtrack import AS_RECURSION as RECURSION
from mazemouse.lessons.table import LESSONS
from mazemouse.player.gallery import parse_short
from mazemouse.player.replays import search_replay
from mazemouse.player.setup import Setup
from mazemouse.searches.table import SEARCHES


def caption(replay):
    return [replay.seek(step) or replay.caption for step in range(replay.recording.steps + 1)]


def test_each_step_of_backtracking_has_its_sentence():
    replay = search_replay(parse_short("XWMW/WWPP"), "backtrack")
    assert [each.sentence for each in caption(replay)][1:4] == [
        "West is a wall, north is off the grid and east is a wall, so the mouse goes south and "
        "pushes [0, 2].",
        "West is a wall and north is a track, so the mouse goes east and pushes [1, 2].",
        "[1, 3] is a dead end: west is a track, north is a wall and east and south are off the "
        "grid. The mouse pops [1, 2] and backs up to it.",
    ]
    assert "pops the sentinel" in replay.caption.sentence


def test_recursion_shows_the_same_search_as_calls():
    replay = search_replay(parse_short("XWPPM"), "backtrack")
    replay.lesson = RECURSION
    replay.seek(2)
    assert [entry.text for entry in replay.entries(0, 9)] == [
        f"explore([0, {n}])" for n in (2, 3, 4)
    ]
    assert [entry.text for entry in replay.entries(1, 1)] == ["explore([0, 3])"]
    replay.seek(3)
    assert replay.caption.sentence.endswith("explore([0, 2]) returns False to explore([0, 3]).")
    assert replay.just_taken.text == "explore([0, 2])"


@pytest.mark.parametrize("name", LESSONS)
def test_every_line_of_each_pseudocode_is_taken_by_some_step(name):
    lines = set()
    for seed in range(12):
        if (search := name.split()[0]) in SEARCHES:
            replay = search_replay(generate(size=9, seed=seed), search)
            replay.lesson = LESSONS[name]
        else:
            (replay,) = Setup.made_from(Recipe.of(name, 7, seed=seed), carving=True).replays()
        lines.update(*(each.lines for each in caption(replay)))
    assert lines == set(range(1, len(replay.lesson.code.splitlines()) + 1))


@pytest.mark.parametrize("lesson", [LESSONS["backtrack"], RECURSION], ids=["stack", "recursion"])
def test_a_dead_ends_sentence_names_and_marks_the_cell_that_it_describes(lesson):
    replay = search_replay(generate(seed=5, solvable=True), "backtrack")
    replay.lesson = lesson
    replay.seek(88)
    assert replay.caption.marked == (16, 17)
    assert replay.caption.sentence.startswith("[16, 17] is a dead end: west and north are walls")


def test_a_cell_joins_the_queue_only_if_it_was_not_in_it():
    replay = search_replay(generate(size=40, walls=0.15, seed=3, solvable=True), "astar")
    moved_up = []
    for step in range(1, replay.recording.steps + 1):
        before = {entry.text for entry in replay.entries(0, 999)}
        replay.seek(step)
        joined = {entry.text for entry in replay.entries(0, 999)} - before
        sentences = replay.caption.sentence.split(". ")
        joining = "".join(sentence for sentence in sentences if " join" in sentence)
        assert set(re.findall(r"\[\d+, \d+\]", joining)) == joined
        if "waiting already" in replay.caption.sentence:
            moved_up.append(step)
    assert 40 in moved_up
