"""What one student or group handed in, and the checking of each search in it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from mazemouse.checker.report import Report
from mazemouse.checker.submission import Submission
from mazemouse.core.errors import MazeError
from mazemouse.core.words import listed
from mazemouse.exercise.handins import imported_by
from mazemouse.exercise.table import EXERCISES, exercise_of_text
from mazemouse.grading.matching import Claim
from mazemouse.grading.rosters import Person
from mazemouse.grading.sites import Label
from mazemouse.grading.uploads import Upload

MOST_SEARCHES = 20
COPY_NUMBER = re.compile(r" ?\(\d+\)$")
ENDING = re.compile(r"(?i)(?<=.)(\.py|\.ipynb)?\.(ipynb|[a-z7][a-z0-9]{0,4})$")

Checker = Callable[[Submission], Report]
"""It raises `MazeError` if it cannot judge."""


class Search(NamedTuple):
    file: Upload
    helpers: dict[str, Upload]
    """By the name under which each is imported."""
    report: Report | None = None
    unjudged: str = ""
    """Why it has no report, once it has been checked."""

    @property
    def submission(self) -> Submission:
        helpers = {name: helper.text for name, helper in self.helpers.items()}
        return Submission(self.file.name, self.file.text, helpers)


class Work(NamedTuple):
    name: str
    """What to call it, if it is no one's on the roster."""
    files: list[Upload]
    searches: list[Search]
    label: Label | None = None
    claim: Claim = Claim()
    source: str = ""
    """A site, or folders, if they keep students apart: no one has two pieces of work from one."""
    shared: frozenset[Upload] = frozenset()
    """The helpers that several students' work imports."""

    @property
    def owners(self) -> tuple[Person, ...]:
        return () if self.claim.doubt else self.claim.people

    @property
    def helpers(self) -> set[Upload]:
        return {helper for search in self.searches for helper in search.helpers.values()}


def stem_of(name: str) -> str:
    """
    >>> stem_of("ann.lee.py"), stem_of("my_maze.py.txt"), stem_of("Ann J. Lee")
    ('ann.lee', 'my_maze', 'Ann J. Lee')
    """
    return ENDING.sub("", name)


def searches_in(files: list[Upload], loose: Iterable[Upload] = ()) -> list[Search]:
    """Those of the newest attempt. With none, an older one's; and with none at all, any code."""
    searches = [file for file in files if file.has_search]
    code = [file for file in files if file.is_code and not file.trouble]
    chosen = [file for file in searches if not file.is_old] or searches or code
    distinct = {file.text: file for file in reversed(chosen)}.values()
    modules = [file for file in (*code, *loose) if file.is_code and not file.trouble]
    return [Search(file, _helpers_of(file, modules)) for file in chosen if file in distinct]


def _helpers_of(search: Upload, modules: list[Upload]) -> dict[str, Upload]:
    """The files beside a search that it imports, at first or second hand."""
    by_name: dict[str, Upload] = {}
    for file in sorted(modules, key=lambda file: (file.is_old, "(" in file.name)):
        if file.parts[:-1] == search.parts[:-1] and file != search:
            by_name.setdefault(_module_name(file, search), file)
    helpers = {}
    importers = [search]
    for importer in importers:  # which grows as it is read
        for name in imported_by(importer.text):
            if name in by_name:
                importers.append(by_name.pop(name))
                helpers[f"{name}.py"] = importers[-1]
    return helpers


def _module_name(file: Upload, search: Upload) -> str:
    """Beside Drive's `Bo Chen - my_maze.py`, `Bo Chen - ways.py` is `ways`."""
    pieces = COPY_NUMBER.sub("", stem_of(file.name)).split(" - ")
    others = COPY_NUMBER.sub("", stem_of(search.name)).split(" - ")
    return " - ".join(piece for piece in pieces if piece not in others)


def exercise_of_most(works: list[Work]) -> str | None:
    """None if no one has written any."""
    votes: Counter[str] = Counter()
    for work in works:
        written = [each.submission for each in work.searches if each.file.has_search]
        votes.update({exercise.name for exercise in map(exercise_of_text, written) if exercise})
    leaders = [name for name in EXERCISES if votes[name] == max(votes.values(), default=None)]
    if len(leaders) > 1:
        raise MazeError(
            f"As many wrote one exercise as another: {listed(leaders)}. "
            f"Say which was set, with --exercise {', '.join(EXERCISES)} or either."
        )
    return next(iter(leaders), None)


def checked(work: Work, check: Checker) -> Work:
    """The work with a report on each search, as far as the first that passes."""
    searches = []
    for number, search in enumerate(work.searches):
        try:
            if number == MOST_SEARCHES:
                raise MazeError(f"Only the first {MOST_SEARCHES} searches are checked.")
            search = search._replace(report=_report_on(search, work.shared, check))
        except MazeError as error:
            search = search._replace(unjudged=str(error))
        searches.append(search)
        if number == MOST_SEARCHES or (search.report and search.report.passed):
            break
    return work._replace(searches=searches)


def _report_on(search: Search, shared: frozenset[Upload], check: Checker) -> Report:
    """A helper that may be another student's is never shown, and never costs a mark."""
    report = check(search.submission)
    if report.unjudged:
        raise MazeError(report.unjudged)
    borrowed = [name for name, helper in search.helpers.items() if helper in shared]
    if borrowed and not report.passed:
        raise MazeError(f"It does not pass with `{borrowed[0]}`, which may be someone else's.")
    own = {name: text for name, text in report.submission.helpers.items() if name not in borrowed}
    return report._replace(submission=report.submission._replace(helpers=own))
