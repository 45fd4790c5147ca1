"""Runs inside Gradescope's container: checks submission/, and writes results/results.json."""

import json
import sys
from pathlib import Path
from typing import Any

from mazemouse.checker.report import Report
from mazemouse.checker.text import report_text
from mazemouse.core.words import harmless
from mazemouse.grading.disk import read_class
from mazemouse.grading.marks import Policy, marked
from mazemouse.grading.pool import checker_for
from mazemouse.grading.work import Work, checked, searches_in
from mazemouse.runners.choice import lab_runner

NOT_JUDGED = "This is not a mark: your work could not be judged. Hand it in again, or ask about it."


def main(exercise: str, points: str) -> None:
    files = read_class(Path("submission"))
    check = checker_for(lab_runner(), None if exercise == "either" else exercise)
    (row,) = marked([checked(Work("", files, searches_in(files)), check)], None, Policy())
    # Gradescope takes no result without a score.
    results: dict[str, Any] = {"score": 0, "output": ""}
    if row.report:
        results = results_of(row.report, float(points))
    if row.question:
        results["output"] = f"{NOT_JUDGED} {row.why}\n\n{results['output']}"
    # The "text" format keeps a student's text as text.
    results.update(output=harmless(results["output"]), output_format="text", visibility="visible")
    Path("results").mkdir(exist_ok=True)
    Path("results", "results.json").write_text(json.dumps(results, indent=2), encoding="utf-8")


def results_of(report: Report, points: float) -> dict[str, Any]:
    """As Gradescope's specification has it."""
    each = points / len(report.checks)
    tests = []
    for number, (name, is_passed) in enumerate(report.checks.items(), 1):
        test = {
            "number": str(number),
            "name": name,
            "status": "passed" if is_passed else "failed",
            "score": round(each, 4) if is_passed else 0,
            "max_score": round(each, 4),
        }
        tests.append(test)
    output = f"This is for {report.submission.file}.\n\n{report_text(report)}"
    return {"score": round(each * report.score, 2), "output": output, "tests": tests}


if __name__ == "__main__":
    main(*sys.argv[1:])
