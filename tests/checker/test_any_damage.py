"""Whatever is done to right code, the checker gives a report whose words match its replay."""

import random
import re

import pytest
from replaying import assert_agrees_with_its_replay
from support import CORPUS, check_here

from mazemouse.checker.text import report_text

SOURCES = [file.read_text(encoding="utf-8") for file in sorted((CORPUS / "right").glob("*.txt"))]
TOKEN = re.compile(r"\w+|[<>=!]=?|[-+]")


def damaged(seed):
    """With a line dropped, moved or indented, or a word changed for another of the file's."""
    choose = random.Random(seed)
    lines = choose.choice(SOURCES).split("\n")
    body = [number for number, line in enumerate(lines) if line.startswith(("     ", "\t\t"))]
    for _ in range(choose.choice([1, 1, 2])):
        one, other = choose.sample(body, 2)
        indent = re.match(r"\s*", lines[one])[0]
        harm = choose.choice(["drop", "copy", "dedent", "word", "word"])
        if harm == "drop":
            lines[one] = indent + "pass"
        elif harm == "copy":
            lines[one] = indent + lines[other].strip()
        elif harm == "dedent":
            lines[one] = lines[one].removeprefix("    ")
        elif (words := TOKEN.findall(lines[one])) and (others := TOKEN.findall(lines[other])):
            lines[one] = lines[one].replace(choose.choice(words), choose.choice(others), 1)
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(40))
def test_damaged_code_passes_or_gets_one_true_mistake(seed):
    report = check_here(damaged(seed))
    assert report.passed == (report.score == len(report.checks))
    if not report.passed:
        assert report.mistakes[0].message.split()[0] in report_text(report)
        assert_agrees_with_its_replay(report)
