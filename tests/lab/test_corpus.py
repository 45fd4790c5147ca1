"""The lab's report is the command's. Set WHOLE_CORPUS=1 to hold that for every file."""

import os

import pytest
from labs import commands_report
from playwright.sync_api import expect
from support import CORPUS

from mazemouse.exercise.handins import read_submission
from mazemouse.exercise.table import EXERCISES, exercise_of_text

FILES = sorted(CORPUS.glob("*/**/*.txt"))
SAMPLE_SIZE = 6
if not os.environ.get("WHOLE_CORPUS"):
    FILES = FILES[:: len(FILES) // SAMPLE_SIZE]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_labs_report_is_the_commands(lab, file, tmp_path):
    exercise = exercise_of_text(read_submission(file)) or EXERCISES["stack"]
    lab.page.get_by_role("radio", name=exercise.name).check()
    lab.open(f"{file.stem}.py", file.read_bytes())
    report = lab.check()
    assert report == commands_report(file.read_bytes().decode(), tmp_path)
    expect(lab.report).to_contain_text(f"{report['checks_passed']} of 12 checks.")
