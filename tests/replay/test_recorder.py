import pytest
from hypothesis import given
from support import DictModel, distances, mazes

from mazemouse import generate, parse
from mazemouse.core.events import ADDS, TAKES, Action
from mazemouse.engine.algorithms import Order
from mazemouse.engine.grid import PATH, SOUTH, TRACK, location_of
from mazemouse.engine.searching import SearchRun
from mazemouse.player.guests import model_replay
from mazemouse.replay.recorder import Recorder, record_search
from mazemouse.replay.recording import MOST_POINTS
from mazemouse.searches import backtrack
from mazemouse.searches.table import SEARCHES, search_named


def held(recording, step):
    """Each entry's location, with its total."""
    memory, columns = recording.memory, recording.size[1]
    indexes = memory.held(step, len(memory.cell))
    return [(location_of(memory.cell[each], columns), memory.total_of(each)) for each in indexes]


def history(recording):
    return [recording.step(number) for number in range(recording.steps + 1)]


def entries_of(step, *actions):
    return [(event.loc, event.value) for event in step.of(*actions)]


@pytest.mark.parametrize("search", SEARCHES)
@given(mazes())
def test_the_whole_stack_or_queue_is_in_the_order_that_the_mouse_comes_to_it(search, maze):
    recording = record_search(maze, search)
    for step in history(recording)[1:]:
        if taken := entries_of(step, *TAKES):
            assert taken == held(recording, step.number - 1)[:1]
            assert step.places(*TAKES) == [step.end]


@pytest.mark.parametrize("search", SEARCHES)
@given(mazes())
def test_the_events_alone_rebuild_what_is_held_in_the_declared_order(search, maze):
    recording = record_search(maze, search)
    order = search_named(search).order
    entries = []
    for step in history(recording):
        for entry in entries_of(step, *TAKES):
            entries.remove(entry)
        for loc, total in entries_of(step, Action.MOVE_UP):
            earlier = dict(entries)[loc]
            assert total < earlier
            entries.remove((loc, earlier))
        added = entries_of(step, *ADDS, Action.MOVE_UP)
        entries = entries + added if order is Order.QUEUE else added + entries
        shown = held(recording, step.number)
        if order is Order.LOWEST_TOTAL:
            assert sorted(shown) == sorted(entries)
            assert shown == sorted(shown, key=lambda entry: entry[1])
        else:
            assert shown == entries


@given(mazes())
def test_a_stars_total_is_the_moves_made_and_the_estimate(maze):
    moves = distances(maze)
    for step in history(record_search(maze, "astar"))[1:]:
        ((here, total),) = entries_of(step, Action.TAKE)
        left = min(abs(here.row - row) + abs(here.column - column) for row, column in maze.exits)
        assert total == moves[here] + left


def test_a_waiting_cell_that_is_reached_sooner_is_moved_up_and_not_added():
    recording = record_search(generate(size=40, walls=0.15, seed=3, solvable=True), "astar")
    step = recording.step(40)
    ((loc, total),) = entries_of(step, Action.MOVE_UP)
    assert (loc, total + 2) in held(recording, 39)
    assert loc not in step.places(Action.JOIN, Action.TAKE)


@given(mazes())
def test_any_models_recording_has_the_same_events(maze):
    assert history(model_replay(DictModel(str(maze))).recording) == history(
        record_search(maze, "backtrack")
    )


def test_the_sentinel_is_added_first_and_taken_last():
    first, last = history(record_search(parse("X W M"), "backtrack"))
    assert first.places(Action.PUSH) == last.places(Action.POP) == [(0, 2)]
    assert not first.of(Action.POP) + last.of(Action.PUSH)


@pytest.mark.parametrize("seed", range(5))
def test_a_timeline_misses_no_peak_and_shows_none_too_soon(seed):
    recording = record_search(generate(size=90, walls=0.3, seed=seed, solvable=True), "backtrack")
    peaks = recording.peaks(recording.steps)
    assert len(peaks) <= MOST_POINTS
    assert max(depth for _, depth in peaks) == recording.depth.max()
    assert all(depth <= recording.deepest[step] for step, depth in peaks)


@pytest.mark.parametrize("seed", range(10))
def test_a_step_that_marks_a_diagonal_cell_is_refused(seed):
    def step(cells, stack, offsets, here, depth):
        status, here, depth = backtrack.step(cells, stack, offsets, here, depth)
        if cells[here + offsets[SOUTH] - 1] == PATH:
            cells[here + offsets[SOUTH] - 1] = TRACK
        return status, here, depth

    search = backtrack.SEARCH._replace(step=step)
    maze = generate(walls=0.1, seed=seed, solvable=True)
    with pytest.raises(RuntimeError, match=r"changed \[\d+, \d+\] out of the recorder's sight"):
        Recorder(search, SearchRun(search, maze), maze.size, "Searching")
