"""Seeded classes of near-namesakes, with helpers, drafts and entered marks, in every layout.

`pytest -s` prints the share of each layout's students whose mark is withheld.
"""

import random
import re
from typing import NamedTuple

import pytest
from classes import DRAFT, PDF, RIGHT, by, cells, graded, written

FIRST_NAMES = ["Ann", "Anna", "Mary Ann", "Bo", "Alex", "Lee", "José", "My"]
LAST_NAMES = ["Lee", "Lee-Park", "Chen", "Lex", "Seck", "Late", "O'Neil"]
SEEDS = range(12)


class Student(NamedTuple):
    first: str
    last: str
    id: int
    login: str
    group: int
    entered: str

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def number(self):
        return self.id + 899_000


def canvas(people):
    rows = [f'"{p.last}, {p.first}",{p.id},{p.number},{p.login},{p.entered}' for p in people]
    return ["Student,ID,SIS User ID,SIS Login ID,Maze (7)", *rows]


def moodle(people):
    rows = [f"Participant {p.id},{p.name},Team {p.group},{p.entered}" for p in people]
    return ["Identifier,Full name,Group,Grade", *rows]


def blackboard(people):
    rows = [f"{p.last},{p.first},{p.login},{p.number},{p.entered}" for p in people]
    return ["Last Name,First Name,Username,Student ID,Maze [Total Pts: 12] |1", *rows]


def brightspace(people):
    rows = [f"#{p.number},#{p.login},{p.last},{p.first},{p.entered}" for p in people]
    return ["OrgDefinedId,Username,Last Name,First Name,Maze Points Grade", *rows]


def plain(people):
    return ["Name,Student number,Mark", *(f"{p.name},{p.number},{p.entered}" for p in people)]


def squeezed(p):
    return re.sub(r"\W", "", p.last + p.first).lower()


# A roster, and where a student's file goes. `n` is different for every file.
LAYOUTS = {
    "Canvas": (canvas, lambda p, file, n: f"{squeezed(p)}_{p.id}_{n}_{file}"),
    "Moodle": (moodle, lambda p, file, n: f"{p.name}_{p.id}_assignsubmission_file/{file}"),
    "Moodle's groups": (
        moodle,
        lambda p, file, n: f"Team {p.group}_{1001 + p.group}_assignsubmission_file/{file}",
    ),
    "Blackboard": (
        blackboard,
        lambda p, file, n: f"Maze_{p.login}_attempt_2027-01-03-09-00-00_{file}",
    ),
    "Brightspace": (
        brightspace,
        lambda p, file, n: f"{p.id}-77 - {p.name} - Oct 2, 2026 926 PM/{file}",
    ),
    "Gradescope": (canvas, lambda p, file, n: f"submission_{p.id + 50}/{file}"),
    "Schoology": (
        plain,
        lambda p, file, n: f"{p.last}, {p.first} - {p.number}/Revision 1 - Late/{file}",
    ),
    "Teams": (plain, lambda p, file, n: f"Submitted files/{p.name} {p.id}/Maze/Version 1/{file}"),
    "Drive": (canvas, lambda p, file, n: f"Maze/{p.name} - {file}".replace(".py", f" ({n}).py")),
    "Classroom": (plain, lambda p, file, n: f"Maze/{file}".replace(".py", f"({n}).py")),
    "folders by login": (canvas, lambda p, file, n: f"Period {p.group % 2}/{p.login}/{file}"),
    "folders by name": (canvas, lambda p, file, n: f"{p.name} {p.number}/{file}"),
}
WITH_ITS_OWN_ROSTER = ["Canvas", "Moodle", "Moodle's groups", "Blackboard", "Gradescope"]


def people_of(dice):
    """Twelve on the roster, and two visitors with names of their own who are not."""
    people = []
    while len(people) < 14:
        first, last = dice.choice(FIRST_NAMES), dice.choice(LAST_NAMES)
        login = re.sub(r"\W", "", first[0] + last).lower()
        namesakes = sum(person.login.rstrip("0123456789") == login for person in people)
        entered = dice.choice(["", "", "", "", "EX", "3.50"])
        id = 1001 + len(people)
        person = Student(
            first, last, id, login + str(namesakes + 1) * bool(namesakes), id % 6, entered
        )
        words = [sorted(re.findall(r"\w+", each.name)) for each in (person, *people)]
        if len(people) < 12 or words.count(words[0]) == 1:
            people.append(person if len(people) < 12 else person._replace(group=len(people)))
    return people[:12], people[12:]


def work_of(person, dice, is_named):
    """Each file says in a comment whose it is. The best of them is `RIGHT`, or it is `DRAFT`."""
    sign = f"# written by <{person.id}>\n"
    head = by(person.name, sign) if is_named else sign
    code = dice.choice([RIGHT, DRAFT])
    files = {"my_maze.py": head + code}
    if dice.random() < 0.3:
        files = {
            "my_maze.py": f"{head}import ways\nways.WEST\n{code}",
            "ways.py": f"{sign}WEST = 0",
        }
    if dice.random() < 0.3:
        files["old.py"] = f"{head}# a draft\n{DRAFT}"
    if dice.random() < 0.2:
        files[f"essay {person.id}.pdf"] = PDF
    return files, code == RIGHT


def class_of(layout, seed):
    dice = random.Random(seed)
    people, visitors = people_of(dice)
    roster, path_of = LAYOUTS[layout]
    authors = dice.sample(people, 10) + visitors
    is_in_groups = layout == "Moodle's groups"
    if is_in_groups:
        authors = list({person.group: person for person in authors}.values())
    files, expected, metadata = {}, {}, ""
    for author in authors:
        work, is_right = work_of(author, dice, layout == "Classroom" or dice.random() < 0.5)
        for name, text in work.items():
            files[path_of(author, name, len(files) + 1)] = text
        for person in people:
            if person == author or (is_in_groups and person.group == author.group):
                expected[person] = author.id, is_right
        metadata += f"submission_{author.id + 50}:\n  :submitters:\n"
        metadata += f"  - :name: {author.name}\n    :sid: {author.number}\n"
    if layout == "Gradescope":
        files["submission_metadata.yml"] = metadata
    return people, expected, graded(files, "\n".join(roster(people)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_mark_and_no_code_goes_to_another_person_and_no_entry_changes(layout):
    due = withheld = of_namesakes = 0
    for seed in SEEDS:
        people, expected, results = class_of(layout, seed)
        files = written(results)
        pages = {row.person.row - 1: row.page for row in results.rows if row.person}
        for index, (person, row) in enumerate(
            zip(people, cells(files["import.csv"])[1:], strict=True)
        ):
            author, is_right = expected.get(person, (None, None))
            signs = re.findall(rb"written by &lt;(\d+)", files.get(pages[index], b""))
            assert set(map(int, signs)) <= {author}
            if person.entered or not author:
                assert row[-1] == person.entered
                continue
            due += 1
            if row[-1]:
                assert signs and (row[-1] == "12") == is_right
            else:
                withheld += 1
                words = [sorted(each.name.split()) for each in people]
                of_namesakes += words.count(words[index]) > 1
    print(f"\n{layout}: {withheld} of {due} withheld, {of_namesakes} of them namesakes")
    assert withheld <= due / 2
    if layout in WITH_ITS_OWN_ROSTER:
        assert withheld == 0
    if layout == "Brightspace":  # its export and its roster have only the name in common
        assert withheld == of_namesakes
