"""Who on the roster a name stands for: one person, several that it may be, or no one."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mazemouse.grading.rosters import Person

MOST_PIECES = 8  # in one person's name
LONGEST_TEXT = 300
SHORTEST_NUMBER = 3  # digits; in `Ann Lee hw 3`, the 3 is no one's
SHORTEST_LONE_NUMBER = 5  # nor is the year in `maze 2027`
PIECE = re.compile(r"[^\s_,;&+()\[\]-]+")

Clue = set[Person | None]
"""The work is one of theirs. None stands for someone who is not on the roster."""


class Claim(NamedTuple):
    people: tuple[Person, ...] = ()
    """Whose the work is; or if there is a doubt, whose it may be."""
    doubt: str = ""


def settled(clues: Iterable[Clue]) -> Claim:
    """Clues that agree narrow each other down. Clues that disagree settle nothing."""
    known = [clue for clue in clues if clue]
    if not any(map(any, known)):
        return Claim((), "We cannot match it to anyone on the roster.")
    agreed = set.intersection(*known)
    if not any(agreed):
        return Claim(_people(set.union(*known)), "The names and numbers on it do not agree.")
    return Claim(_people(agreed), "It could be more than one person's." if len(agreed) > 1 else "")


def words_of(name: str) -> list[str]:
    """
    >>> words_of("Seán O'Brien-Wu")
    ['sean', 'obrien', 'wu']
    """
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'\u2019]", "", letters))


def spellings_of(name: str) -> set[str]:
    """With the surname first or last, and with spaces or none."""
    words = words_of(name)[:MOST_PIECES]
    orders = [words[first:] + words[:first] for first in range(len(words))]
    return {gap.join(order) for order in orders for gap in (" ", "")}


def is_in(name: str, text: str) -> bool:
    return any(spelling in "".join(words_of(text)) for spelling in spellings_of(name))


class Register:
    """A roster's people, under all that they are known by."""

    def __init__(self, people: list[Person]) -> None:
        self._index: dict[tuple[str, str], Clue] = defaultdict(set)
        for person in people:
            logins = [*person.logins, *(login.partition("@")[0] for login in person.logins)]
            keys = [("id", person.id), ("group", "".join(words_of(person.group)))]
            keys += [("login", login) for login in logins]
            keys += [("ending", end) for login in logins for end in re.findall("_(?=(.+))", login)]
            keys += [("name", spelling) for spelling in spellings_of(person.name)]
            keys += [("word", word) for word in words_of(person.name)]
            keys += [("shape", _shape(login)) for login in logins]
            for kind, text in keys:
                self._index[kind, _exact(text)].add(person)

    def having(self, kind: str, text: str) -> Clue:
        return set(self._index.get((kind, _exact(text)), ()) if text else ())

    def in_group(self, name: str) -> Claim:
        """Sites drop a name's punctuation, so Team 1-1 cannot be told from Team 11."""
        people = _people(self.having("group", "".join(words_of(name))))
        is_several = len({person.group.casefold() for person in people}) > 1
        return Claim(people, "It could be more than one group's." if is_several else "")

    def with_login(self, login: str) -> Clue:
        """One that looks like the roster's numbers, and is none of them, is a stranger's."""
        return self.having("login", login) or (
            {None} if self.having("shape", _shape(login)) else set()
        )

    def nearest(self, text: str) -> tuple[Person, ...]:
        """Those whose names have most words in it. That raises a question, and settles none."""
        words = {word for word in words_of(text[:LONGEST_TEXT]) if len(word) > 1}
        votes = Counter(person for word in words for person in self.having("word", word))
        most = max(votes.values(), default=0)
        return _people({person for person in votes if votes[person] == most})

    def against(self, people: Iterable[Person | None], text: str) -> Clue:
        """Others whom a part of a name points to. It is empty if that could be one of these."""
        nearest: Clue = set(self.nearest(text))
        return nearest if nearest.isdisjoint(people) else set()

    def called(self, name: str) -> list[Clue]:
        """For what is known to be a name, so that `Mary Ann Lee` need not be Ann Lee."""
        remark = r" - |[;(\[]| (?=\d)"
        clauses = re.split(remark, name) + re.split(f"{remark}|,", name)
        is_whole = any(self._who_is(clause.strip()) for clause in clauses)
        return [clue if is_whole else clue | {None} for clue in self.named_in(name)]

    def named_in(self, text: str) -> list[Clue]:
        """Each whole name, login or number among the pieces of a file's or a folder's name."""
        pieces = list(PIECE.finditer(text[:LONGEST_TEXT]))
        clues = []
        numbers = []
        reached = 0
        for index, first in enumerate(pieces):
            runs = [text[first.start() : last.end()] for last in pieces[index:][:MOST_PIECES]]
            run = max(filter(self._who_is, runs), key=len, default="")
            end = first.start() + len(run)
            if not run:
                numbers.append(self.with_login(first[0]))
            elif run.isdigit() and len(run) < SHORTEST_LONE_NUMBER and run != text:
                numbers += [self._who_is(run)] if len(run) >= SHORTEST_NUMBER else []
            elif end > reached:  # and not Ann Lee, inside Mary Ann Lee
                is_cut_short = PIECE.fullmatch(run) and re.match(r"[ _-]\d\d?(?!\d)", text[end:])
                clues.append(self._who_is(run) | ({None} if is_cut_short else set()))  # bchen_2
                clues.append(self.against(clues[-1], _words_beside(text, first.start(), end)))
                reached = end
        return clues and clues + numbers

    def _who_is(self, text: str) -> Clue:
        """A login that is also a word of someone else's name may be either's."""
        words = " ".join(words_of(text))
        people = self.having("name", words) | self.having("login", text) | self.having("id", text)
        return people and people | self.having("word", words)


def _words_beside(text: str, start: int, end: int) -> str:
    """Those that may be more of the name between them, as Mary is before Ann Lee."""
    before = re.findall(r"[^\W_]+[ _-]$", text[:start])
    after = re.findall(r"^[ _-][^\W_]+", text[end:])
    return " ".join(before + after)


def _people(clue: Clue) -> tuple[Person, ...]:
    return tuple(sorted(filter(None, clue)))


def _exact(text: str) -> str:
    """A roster that Excel has saved has 123 for 00123."""
    return (text.lstrip("0") or "0") if text.isdigit() else text.casefold()


def _shape(login: str) -> str:
    """S701 and S999 have one shape."""
    shape, digits = re.subn(r"\d", "#", _exact(login))
    return shape if digits >= SHORTEST_NUMBER else ""
