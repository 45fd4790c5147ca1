"""All that the web player shows of a replay, worked out in advance as plain JSON.

So the script holds no search, rule or sentence. In the browser the grid has no border, and a cell
is its number in reading order. This runs under Pyodide too: it needs NumPy and nothing else.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.words import Location
from mazemouse.drawing.palette import LEGEND
from mazemouse.drawing.themes import RINGS
from mazemouse.engine.grid import CODES, EXIT, KIND, MOUSE, Array, inside
from mazemouse.player.quiz import SCORE, WRONG, reason_for
from mazemouse.replay.lesson import Caption, Questioner
from mazemouse.replay.replay import HINTS, Entry, Replay
from mazemouse.web.repeats import Repeats

MOST_STEPS = 100_000
MOST_EXITS_NAMED = 5
MOST_EXITS_RINGED = 20
NUMBERS = re.compile(r"(\[\d+, \d+\]|\d+)")
REFUSAL = "The search is over. Go back to the first step to watch it again."

Data = dict[str, Any]


def player_data(shown: Replay) -> Data:
    recording = shown.recording
    limits.WEB_PAGE.check(*recording.size)
    if recording.steps > MOST_STEPS:
        raise MazeError(
            f"The search takes {recording.steps:,} steps: "
            f"the limit for a web page is {MOST_STEPS:,}."
        )
    replay = shown.copy()
    lesson = replay.lesson
    return {
        "title": lesson.title,
        "code": lesson.code.expandtabs(4).split("\n") if lesson.code else [],
        "isStudents": lesson.is_students,
        "opensAt": replay.opens_at,
        "ending": replay.ending,
        "endingAt": sorted(replay.ending_steps),
        "mood": replay.mood,
        "refusal": None if lesson.is_students else REFUSAL,
        "printed": list(map(list, replay.printout.items())),
        "quiz": _quiz(replay, lesson.questioner) if lesson.questioner else None,
        "mended": player_data(shown.mended) if shown.mended else None,
        **_grid(replay),
        **_captions(replay),
        **_memory(replay),
    }


def _each_step(replay: Replay) -> Iterator[int]:
    """Moves the replay through all of its steps."""
    for step in range(replay.recording.steps + 1):
        if step % 1024 == 0:
            progress.report("Writing the page", step, replay.recording.steps)
        replay.seek(step)
        yield step


def _number(loc: Location, replay: Replay) -> int:
    return loc.row * replay.columns + loc.column


def _numbers(cells: Array, replay: Replay) -> list[int]:
    return [_number(replay.location(cell), replay) for cell in cells.tolist()]


def _grid(replay: Replay) -> Data:
    recording = replay.recording
    where, old, new = recording.changes
    blank = inside(recording.keyframes[0], replay.columns)
    kinds = {MOUSE, *KIND[np.unique(blank)], *KIND[np.unique(new)]}
    legend = [(kind, meaning) for kind, meaning in LEGEND.items() if kind in kinds]
    exits = [Location(*place) for place in np.argwhere(blank == EXIT)[:MOST_EXITS_RINGED].tolist()]
    return {
        "rows": replay.rows,
        "columns": replay.columns,
        "blank": blank.ravel().tolist(),
        "changes": {"cell": _numbers(where, replay), "before": old.tolist(), "after": new.tolist()},
        "ends": recording.ends.tolist(),
        "mouse": _numbers(recording.mouse, replay),
        "mouseCode": [replay.mouse_code for _ in _each_step(replay)],
        "exits": [_number(loc, replay) for loc in exits],
        "description": _description(replay, exits),
        "legend": list(map(list, [*legend, *RINGS.items()])),
    }


def _description(replay: Replay, exits: list[Location]) -> str:
    """For a screen reader. The mouse's place goes in the braces."""
    maze = f"A maze, {replay.rows} rows by {replay.columns} columns. The mouse is at {{}}."
    one = "The exit" if len(exits) == 1 else "An exit"
    return " ".join([maze, *(f"{one} is at {loc}." for loc in exits[:MOST_EXITS_NAMED])])


def _captions(replay: Replay) -> Data:
    captions = [replay.caption for _ in _each_step(replay)]
    phrases = Repeats[str]()  # sentences repeat, but for their numbers
    line_sets = Repeats[frozenset[int]]()
    sentences = []
    lines = []
    marked = {}
    variables = {}
    for step, caption in enumerate(captions):
        parts = filter(None, NUMBERS.split(caption.sentence))
        sentences.append([phrases.number(part) for part in parts])
        lines.append(line_sets.number(frozenset(caption.lines)))
        if caption.marked:
            marked[str(step)] = list(caption.marked)
        if caption.variables:
            values = [phrases.number(value) for value in caption.values]
            variables[str(step)] = {"values": values, "names": _names(caption, replay)}
    lengths = [len(caption.sentence) for caption in captions]
    return {
        "sentences": sentences,
        "longest": lengths.index(max(lengths)),
        "lineSets": [sorted(numbers) for numbers in line_sets.values()],
        "lines": lines,
        "marked": marked,
        "variables": variables,
        "phrases": phrases.values(),
    }


def _names(caption: Caption, replay: Replay) -> list[list[object]]:
    """Each cell that a variable holds, with the names to write on it."""
    labels = caption.labels.items()
    return [[_number(loc, replay), text] for loc, text in labels if replay.is_on_grid(loc)]


def _memory(replay: Replay) -> Data:
    memory = replay.recording.memory
    labels = Repeats[tuple[str, int | None]]()
    notes = Repeats[str]()

    def label(entry: Entry | None) -> int:
        if not entry:
            return -1
        cell = _number(entry.loc, replay) if entry.loc else None
        return labels.number((entry.text, cell))

    entries = [replay.entry(index) for index in range(len(memory.cell))]
    return {
        "memory": {
            "name": replay.lesson.memory,
            **replay.lesson.terms._asdict(),
            "letters": len(replay.widest_entry),
            "hints": HINTS,
        },
        "peaks": list(map(list, replay.recording.peaks(replay.recording.steps))),
        "entries": {
            "label": [label(entry) for entry in entries],
            "note": [notes.number(entry.note) for entry in entries],
            "added": memory.added.tolist(),
            "taken": np.minimum(memory.taken, replay.recording.steps + 1).tolist(),
        },
        "justTaken": [label(replay.just_taken) for _ in _each_step(replay)],
        "labels": list(map(list, labels.values())),
        "notes": notes.values(),
    }


def _quiz(replay: Replay, questioner: Questioner[Replay]) -> Data:
    reasons = Repeats[str]()
    near_sets = Repeats[tuple[int, ...]]()
    answers = []
    near = []
    for _ in _each_step(replay):
        if replay.at_end:
            break
        question = questioner.ask(replay)
        near_set = [reasons.number(reason) for reason in question.near]
        answers.append([_number(loc, replay) for loc in question.answers])
        near.append(near_sets.number(tuple(near_set)))
    return {
        "prompt": questioner.prompt,
        "walks": questioner.walks,
        "choice": questioner.choice,
        "wrong": WRONG,
        "score": SCORE,
        "answers": answers,
        "near": near,
        "nearSets": list(map(list, near_sets.values())),
        "byCode": [reasons.number(reason_for(questioner, code)) for code in range(CODES)],
        "reasons": reasons.values(),
    }
