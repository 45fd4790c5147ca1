"""Whose work is whose. Take the first that is known: the site's id, a name from the roster on the
file, the name written in it, and its folder. Where they disagree, the teacher is asked.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile

from mazemouse.core.errors import MazeError
from mazemouse.grading.matching import Claim, Clue, Register, is_in, settled, words_of
from mazemouse.grading.rosters import Roster
from mazemouse.grading.sites import Label, labelled_by_sites
from mazemouse.grading.uploads import Upload
from mazemouse.grading.work import COPY_NUMBER, Work, searches_in, stem_of

MOST_STUDENTS = 5000
STARTER = "my_maze"
PAPERWORK = re.compile(r"(?i)^[^.]*$|\.(txt|md|csv|tsv|xlsx?|json|ya?ml|toml|ini|html?)$")
"""Files that get no row, unless they hold code or have a student's name."""

Path = tuple[str, ...]


def works_in(uploads: list[Upload], roster: Roster | None) -> list[Work]:
    register = Register(roster.people if roster else [])
    labelled, others = labelled_by_sites(uploads)
    works: list[Work] = []
    for label, files in labelled:
        work = Work(label.name or label.id, files, searches_in(files), label, source=label.site)
        works += _from_a_site(work, label, roster, register) if roster else [work]
    works += _by_hand(others, _classes_folder(uploads), register, bool(roster))
    if not works:
        raise MazeError("There is no student's work in that. Give the zip or folder that holds it.")
    if len(works) > MOST_STUDENTS:
        raise MazeError(f"There are {len(works):,} submissions: the limit is {MOST_STUDENTS:,}.")
    claims = Counter((work.source, person) for work in works for person in work.owners)
    for index, work in enumerate(works):
        if work.source and any(claims[work.source, person] > 1 for person in work.owners):
            claim = Claim(work.owners, "Another student's work has the same name on it.")
            works[index] = work._replace(claim=claim)
        elif work.claim.doubt and not work.claim.people:
            claim = Claim(register.nearest(work.name), work.claim.doubt)
            works[index] = work._replace(claim=claim)
    return works


def _from_a_site(work: Work, label: Label, roster: Roster, register: Register) -> Iterator[Work]:
    if label.site == "Blackboard" and not label.name and register.having("ending", label.id):
        doubt = "It has no receipt, and its username may be the end of a longer one."
        yield work._replace(claim=Claim((), doubt))
        return
    if label.site == roster.form.site and roster.form.is_key_in_export:
        yield work._replace(claim=_by_id(label, register))
        return
    for name, *logins in label.members or [(label.name,)]:
        clues = [*register.called(name), *map(register.with_login, logins)]
        # One site's ids mean nothing on another, but they may tell namesakes apart.
        if any(clues) and not settled([*clues, register.having("login", label.id)]).doubt:
            clues.append(register.having("login", label.id))
        group = register.in_group(name)
        yield work._replace(name=name or label.id, claim=group if group.people else settled(clues))


def _by_id(label: Label, register: Register) -> Claim:
    """A group's work has the group's name. Moodle adds the group's id, and Canvas one member's."""
    holder = register.having("id", label.id)
    group = register.in_group(label.name)
    if group.people and (label.site == "Moodle" or holder.intersection(group.people)):
        return group
    if not label.name or any(person and is_in(person.name, label.name) for person in holder):
        return settled([holder])
    if not holder or label.site == "Moodle":
        doubt = f"No one on the roster has both this name and the id {label.id}."
        return Claim(settled(register.called(label.name)).people, doubt)
    # It is a group, or a changed name, or a file that only looks like the site's.
    clues = [holder, register.having("word", label.name)]
    return settled(clues + _on_the_path(label.path, register))


def _by_hand(uploads: list[Upload], top: Path, register: Register, has_roster: bool) -> list[Work]:
    claims = {file: _claim_on(file, top, register, has_roster) for file in uploads}
    names = {file: claims[file].people or frozenset(words_of(file.author)) for file in uploads}
    named = {file for file in uploads if names[file] and not claims[file].doubt}
    folders = _students_folders(uploads, top, names)
    places = {file: folders.get(file) or (*file.parts[:-1], stem_of(file.name)) for file in uploads}

    # Files are one piece of work if they are known to be one person's, or share a student's folder.
    pieces: dict[object, list[Upload]] = defaultdict(list)
    modules: dict[Path, list[Upload]] = defaultdict(list)  # for any search beside them
    for file in uploads:
        if file in named:
            pieces[folders.get(file) or file.parts[:-1], names[file]].append(file)
        elif file.has_search or file.author:
            pieces[folders.get(file) or file].append(file)
        elif file.is_code or not PAPERWORK.search(file.name):
            pieces[places[file]].append(file)
            modules[file.parts[:-1]] += [file] if file.is_code else []

    works = []
    uses = Counter(files[0].author or places[files[0]][-1] for files in pieces.values())
    for files in pieces.values():
        first = files[0]
        name = first.author or places[first][-1]
        if uses[name] > 1:
            path = "/".join(places[first][len(top) :])
            name = f"{name} ({path})" if first.author else path
        beside = [each for file in files if file.has_search for each in modules[file.parts[:-1]]]
        claim = claims[first] if has_roster or _is_starters(name) else Claim()
        is_by_folder = first in folders and not any(_on_the_path(first.parts, register))
        source = "folders" if is_by_folder else ""
        works.append(Work(name, files, searches_in(files, beside), None, claim, source))

    importers = Counter(helper for work in works for helper in work.helpers)
    shared = frozenset(helper for helper, count in importers.items() if count > 1)
    searched = {places[file] for file in uploads if file.has_search}

    def earns_a_row(file: Upload) -> bool:
        is_alone = file not in importers and places[file] not in searched
        return file in named or file.has_search or is_alone

    return [work._replace(shared=shared) for work in works if any(map(earns_a_row, work.files))]


def _claim_on(file: Upload, top: Path, register: Register, has_roster: bool) -> Claim:
    if not has_roster:
        is_whole = len(words_of(file.author)) > 1  # two students may each write Alex
        return Claim((), "" if is_whole else "It has no name on it, or written in it.")
    on_the_path = _on_the_path(file.parts, register)
    claim = settled(on_the_path + register.called(file.author))
    if claim.doubt or any(on_the_path):
        return claim
    # `diaz.py` is not known to be Cy Diaz's, but nor is it Bo Chen's for having his name inside.
    others = register.against(claim.people, " ".join(_names_on(file.parts[len(top) :])))
    return settled([set(claim.people), others])


def _is_starters(stem: str) -> bool:
    return COPY_NUMBER.sub("", stem).casefold() == STARTER


def _on_the_path(parts: Path, register: Register) -> list[Clue]:
    return [clue for name in _names_on(parts) for clue in register.named_in(name)]


def _names_on(parts: Path) -> list[str]:
    names = [*parts[:-1], stem_of(parts[-1])]
    return [re.sub(rf"(?i){STARTER}|\(\d\d?\)", "", name).strip() for name in names]


def _folder_round(files: Iterable[Upload]) -> Path:
    levels = zip(*(file.parts[:-1] for file in files), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _classes_folder(uploads: list[Upload]) -> Path:
    """The innermost folder that holds every search, and all other work that is in a folder."""
    inside = [file for file in uploads if file.parts[:-1] and not PAPERWORK.search(file.name)]
    work = {*inside, *(file for file in uploads if file.has_search)}
    return _folder_round(work) if len(work) > 1 else ()


def _students_folders(
    uploads: list[Upload], top: Path, names: Mapping[Upload, object]
) -> dict[Upload, Path]:
    """For each file, the outermost folder round it that is one student's, if there is one."""
    around = {}
    searches: dict[Path, list[Upload]] = defaultdict(list)
    for file in uploads:
        around[file] = [file.parts[:depth] for depth in range(len(top) + 1, len(file.parts))]
        for folder in around[file]:
            searches[folder] += [file] if file.has_search else []
    own = set()
    for folder, files in searches.items():
        inner = _folder_round(files)
        stems = [stem_of(file.name) for file in files if file.parts[:-1] == inner]
        has_one_name = len({names[file] for file in files if names[file]}) <= 1
        if len(files) <= 1 or (any(map(_is_starters, stems)) and has_one_name):
            own.add(folder)
    return {file: min(found) for file in uploads if (found := own.intersection(around[file]))}
