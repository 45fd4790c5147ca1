"""What a step did, in the lesson's words. Captions and mistakes are both made of these."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from mazemouse.core.events import ADDS, TAKES, Action, Event, Step
from mazemouse.core.words import Location, Status, counted, listed

LONGEST_ROUTE = 6  # that is written out
MOST_DEEDS = 8  # in a sentence
TAILS = {"add": " to the queue", "take": " from the queue"}


class Deed(NamedTuple):
    event: Event
    verb: str
    rest: str
    aside: str = ""
    """A fact about it that is worth adding when it is the only one told."""


def told(deeds: list[Deed]) -> str:
    """As in "it pops [0, 1] and goes back"."""
    return _phrase(deeds, lambda verb: verb + ("es" if verb.endswith(("o", "sh")) else "s"))


def asked(deeds: list[Deed]) -> str:
    """As in "it should pop [0, 1] and go back"."""
    return _phrase(deeds, lambda verb: verb)


def _phrase(deeds: list[Deed], inflect: Callable[[str], str]) -> str:
    phrases = []
    for verb, run in groupby(deeds[:MOST_DEEDS], key=lambda deed: deed.verb):
        rests = listed([deed.rest for deed in run])
        phrases.append(f"{inflect(verb)} {rests}{TAILS.get(verb, '')}")
    if len(deeds) > MOST_DEEDS:
        phrases.append("much more")
    return listed(phrases)


def deeds_of(steps: Iterable[Step], method: str) -> Iterator[list[Deed]]:
    """For each step of a search, from step 0."""
    been: set[Location] = set()
    held: list[Location | None] = []
    for step in steps:
        here = step.start
        deeds = []
        for event in step.events:
            been.add(here)
            if event.action is Action.MOVE and event.loc and event.loc != here:
                deeds.append(_move(event, here, event.loc, event.loc in been))
                here = event.loc
            elif event.action in ADDS:
                deeds.append(_adding(event, step))
                held.append(event.loc)
            elif event.action in TAKES:
                deeds.append(_taking(event, held))
                del held[event.value : event.value + 1]
            elif deed := _call_or_answer(event, method):
                deeds.append(deed)
        yield deeds


def _move(event: Event, here: Location, to: Location, has_been: bool) -> Deed:
    way = here.way_to(to)
    verb = "go" if way else "jump"
    where = "back" if has_been else way
    return Deed(event, verb, f"{where} to {to}" if where else f"to {to}")


def _adding(event: Event, step: Step) -> Deed:
    if event.action is Action.JOIN:
        return Deed(event, "add", _entry(event))
    asides = {step.start: "the cell that it leaves", step.end: "the cell that it goes to"}
    aside = asides.get(event.loc, "") if event.loc and step.start != step.end else ""
    return Deed(event, "push", _entry(event), aside)


def _taking(event: Event, held: list[Location | None]) -> Deed:
    asides = {}
    if held and held[0] != held[-1]:
        asides = {held[0]: "the oldest entry", held[-1]: "the newest entry"}
    aside = asides.get(event.loc, "") if event.loc else ""
    if event.action is Action.TAKE:
        return Deed(event, "take", _entry(event), aside)
    return Deed(event, "pop", _entry(event), aside)


def _entry(event: Event) -> str:
    return str(event.loc or "something that is not a location")


def _call_or_answer(event: Event, method: str) -> Deed | None:
    action, _, loc, value = event
    if action is Action.ENTER:
        return Deed(event, "call", f"{method}({loc})")
    if action is Action.RETURN and not isinstance(value, str):
        return Deed(event, "report", Status(value).name)
    if action in (Action.RETURN, Action.LEAVE):
        return Deed(event, "return", "nothing (None)" if str(value) == "None" else str(value))
    if action is Action.ROUTE:
        return Deed(event, "return", _route(value))
    return None


def _route(route: list[Location]) -> str:
    if not route:
        return "no route"
    if len(route) > LONGEST_ROUTE:
        return f"a route of {counted(len(route) - 1, 'move')}, from {route[0]} to {route[-1]}"
    return f"the route {route}"
