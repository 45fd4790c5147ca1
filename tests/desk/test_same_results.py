"""The desk gives what `grade` gives, in every browser. WHOLE_CORPUS=1 makes the class larger."""

import os

import pytest
from classes import PDF, zipped
from desks import unzipped
from support import CORPUS, eventually, run

from mazemouse.checker.text import report_text
from mazemouse.desk.apart import read_report, write_report
from mazemouse.exercise.choosing import check
from mazemouse.exercise.handins import read_submission
from mazemouse.runners.here import run_here
from mazemouse.web.feedback import feedback_html

FILES = sorted(CORPUS.glob("*/*.txt"))
FILES = FILES[:: 8 if os.environ.get("WHOLE_CORPUS") else len(FILES) // 3]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    work = {f"leezoe_{1000 + at}_{at}_a.py": file.read_bytes() for at, file in enumerate(FILES)}
    work["leezoe_999_9_a.pdf"] = PDF
    people = [f'"Lee, Zoë",{number},' for number in range(998, 1000 + len(FILES))]
    roster = "\n".join(["Student,ID,Maze (77)", "Points Possible,,10", *people])
    (folder / "class.zip").write_bytes(zipped(work))
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    options = "-o out --roster roster.csv --exercise either"
    assert run("grade", "class.zip", *options.split(), cwd=folder, timeout=600).returncode == 0
    return folder


def test_the_desks_files_are_the_commands_byte_for_byte(each_browser, desk_file, graded):
    browser = each_browser
    browser.visit(desk_file.as_uri())
    browser.wait_for("#leader >> #counter")
    browser.click("#grade-tab")
    browser.on("#exercise", "(it) => it.value = 'either'")
    for input, name in (("#roster", "roster.csv"), ("#work", "class.zip")):
        browser.choose_files(input, {name: (graded / name).read_bytes()})
    while "passed" not in (news := browser.text("#news")):
        assert not browser.text("#news.bad")
        eventually(lambda last=news: browser.text("#news") != last)  # a busy machine takes minutes
    results = unzipped(browser.download("#download-results")[1])
    written = (graded / "out").rglob("*.*")
    expected = {file.relative_to(graded / "out").as_posix(): file.read_bytes() for file in written}
    assert results.keys() == expected.keys()
    for table in ("grades.csv", "import.csv"):
        assert results[table] == expected[table]


@pytest.mark.parametrize("file", sorted(CORPUS.glob("*/*.txt"))[::25], ids=lambda file: file.stem)
def test_a_report_crosses_from_a_worker_whole(file):
    submission = read_submission(file)
    report = check(submission, run_here)
    again = read_report(write_report(report), submission)
    for shown in (report_text, feedback_html, lambda each: (each.is_one_slip, each.unjudged)):
        assert shown(again) == shown(report)
