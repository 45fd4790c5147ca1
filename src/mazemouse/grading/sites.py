"""How each course site names the files in its export. Adding a site is adding a row."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from mazemouse.grading.uploads import GRADESCOPES_LIST, Upload

RECEIPT = ".txt"  # all that is left of the name of Blackboard's
BRIGHTSPACE_DATES = ("%b %d %Y %I%M %p", "%d %b %Y %I%M %p", "%d %b %Y %H%M")


class Label(NamedTuple):
    """What a site says of one student's files, or one group's."""

    site: str
    name: str
    id: str
    is_late: bool | None = None
    members: tuple[tuple[str, ...], ...] = ()
    """Each one's name and then logins, where the site gives the school's own."""
    path: tuple[str, ...] = ()
    """Of the newest file, as the site named it."""


Labelled = list[tuple[Label, list[Upload]]]


class Site(NamedTuple):
    name: str
    pattern: str
    """For a path. Its groups are `file`, which is the student's own path, and any of `name`, `id`,
    `late`, `attempt`, `task` (which has attempts of its own) and `serial` (which no two share)."""
    order: Callable[[str], tuple[int, ...]] = lambda text: tuple(map(int, re.findall(r"\d+", text)))
    """Of an attempt."""
    finish: Callable[[Labelled, list[Upload]], Labelled] = lambda labelled, _: labelled
    """Adds what the site says elsewhere. It is also given the files that are no student's."""
    own_file: str = ""
    """One that every export has."""


def _brightspace_date(text: str) -> tuple[int, ...]:
    """In a language that we cannot read, the attempt counts as the newest.

    >>> _brightspace_date("Sept. 24, 2026 126 PM")
    (2026, 9, 24, 13, 26)
    """
    padded = re.sub(r"\b(\d{3})\b", r"0\1", re.sub(r"(?<=[A-Za-z]{3})[a-z]+|[,.]", "", text))
    for form in BRIGHTSPACE_DATES:
        with suppress(ValueError):
            return datetime.strptime(padded, form).timetuple()[:5]
    return ()


def _blackboard_receipts(labelled: Labelled, _: list[Upload]) -> Labelled:
    """An assignment's title and a username may both hold `_`. A receipt says which is which."""
    title = labelled[0][0].id
    while "_" in title and not all(label.id.startswith(f"{title}_") for label, _ in labelled):
        title = title[: title.rindex("_")]
    named = []
    for label, uploads in labelled:
        name, login = "", label.id.removeprefix(f"{title}_")
        for upload in uploads:
            if upload.name == RECEIPT and (said := re.match(r"Name: *(.+) \((\S+)\)", upload.text)):
                name, login = said.groups()
        files = [upload for upload in uploads if upload.name != RECEIPT]
        named.append((label._replace(name=name, id=login, members=((name, login),)), files))
    return named


def _gradescope_list(labelled: Labelled, others: list[Upload]) -> Labelled:
    """The list holds every result of every attempt, so only the small part with names is parsed."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    lists = [upload.text for upload in others if upload.name == GRADESCOPES_LIST]
    text = "\n".join(lists).replace("\r\n", "\n")
    members = defaultdict(list)
    for part in re.split(r"^(?=submission_\d+:)", text, flags=re.MULTILINE):
        if block := re.search(r"^( +):submitters:\n((?:\1[- ].*\n?)+)", part, re.MULTILINE):
            with suppress(YAMLError, AttributeError):  # the work keeps its number for a name
                for fields in YAML(typ="base").load(block[2]):
                    member = tuple(str(fields.get(key, "")) for key in (":name", ":sid", ":email"))
                    members[part.partition(":")[0]].append(member)
    named = []
    for label, uploads in labelled:
        people = tuple(members[label.name])
        name = " and ".join(name for name, _, _ in people) or label.name
        id = "".join(number for _, number, _ in people if len(people) == 1)
        named.append((label._replace(name=name, id=id or label.id, members=people), uploads))
    return named


SITES = [
    Site(
        "Moodle",
        r"(Participant|(?P<name>[^/]+?))(_(?P<id>\d+))?"
        r"_assignsubmission_(file|[a-z]+)(_?/|_)(?P<file>.+)",
    ),
    Site(
        "Blackboard",
        r"(?P<id>[^/_]+_[^/]+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})[_/]?(?P<file>.+)",
        finish=_blackboard_receipts,
    ),
    Site(
        "Gradescope",
        r"(?P<name>submission_(?P<id>\d+))/(?P<file>.+)",
        finish=_gradescope_list,
        own_file=GRADESCOPES_LIST,
    ),
    Site(
        "Brightspace",
        r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) ?- (?P<attempt>[^/-]+ \d{4} \d{3,4}(\s[AP]M)?)"
        r"(/| - )(?P<file>.+)",
        order=_brightspace_date,
    ),
    Site(
        "Schoology",
        r"(?P<name>[^/]+?)( - (?P<id>[\w.@-]+))?/"
        r"Revision (?P<attempt>\d+) - ((?P<late>Late)|[^/]+)/(?P<file>.+)",
    ),
    Site("Teams", r"(?P<name>[^/]+)/(?P<task>[^/]+)/Version (?P<attempt>\d+)/(?P<file>.+)"),
    Site(
        "Canvas",
        r"((?!LATE_)(?P<name>[^/]+?)_)??(?P<late>LATE_|late_)?(?P<id>(?<=_)\d+|anon_[^_/]+)_"
        r"(?!(?<=_20\d\d_)1[012]_\d\d(?!\d))"  # and not a date
        r"((?P<serial>[1-9]\d*)_|(?=(text|link)\.html$))(?P<file>.+)",
    ),
]


def labelled_by_sites(uploads: list[Upload]) -> tuple[Labelled, list[Upload]]:
    """The files that a site has named, by student, and those that are left over."""
    found = {site: _matches(site, uploads) for site in SITES}
    # A student's own file may look like another site's, so the site with most goes first.
    labelled: Labelled = []
    for site in sorted(SITES, key=lambda site: -len(found[site])):
        matches = {upload: found[site][upload] for upload in uploads if upload in found[site]}
        uploads = [upload for upload in uploads if upload not in matches]
        if matches:
            labelled += site.finish(_by_student(site, matches), uploads)
    return labelled, uploads


def _matches(site: Site, uploads: list[Upload]) -> dict[Upload, re.Match[str]]:
    if site.own_file and all(upload.name != site.own_file for upload in uploads):
        return {}
    matches = {}
    for upload in uploads:
        tails = ("/".join(upload.parts[depth:]) for depth in range(len(upload.parts)))
        if match := next(filter(None, (re.fullmatch(site.pattern, tail) for tail in tails)), None):
            matches[upload] = match
    # hw_3_1_ann.py and hw_3_1_bob.py share a serial, so they were named by hand.
    serials = defaultdict(set)
    for file, match in matches.items():
        if file.has_search and match.groupdict().get("serial"):
            named = file.parts[: len(file.parts) - match["file"].count("/")]
            serials[match.group("id", "serial")].add(named)
    shared = sum(len(files) for files in serials.values() if len(files) > 1)
    return {} if shared > len(serials) else matches


def _by_student(site: Site, matches: dict[Upload, re.Match[str]]) -> Labelled:
    handed_in = defaultdict(list)
    for upload, match in matches.items():
        fields = defaultdict(str, match.groupdict(""))
        age = site.order(fields["attempt"]), int(fields["serial"] or 0)
        if fields["serial"]:  # Canvas turns a student's second `ways.py` into `ways-1.py`
            fields["file"] = re.sub(r"^([^/]+)-\d\d?(\.\w+)$", r"\1\2", fields["file"])
        handed_in[fields["name"], fields["id"]].append((age, fields, upload))
    labelled = []
    for (name, id), files in handed_in.items():
        files.sort(key=lambda file: file[0], reverse=True)
        newest: dict[str, tuple[int, ...]] = {}
        uploads = []
        for (attempt, _), fields, upload in files:
            is_old = () < attempt < newest.setdefault(fields["task"], attempt)
            uploads.append(upload._replace(parts=tuple(fields["file"].split("/")), is_old=is_old))
        _, last, upload = files[0]
        is_late = bool(last["late"]) if "late" in last else None
        labelled.append((Label(site.name, name, id, is_late, path=upload.parts), uploads))
    return labelled
