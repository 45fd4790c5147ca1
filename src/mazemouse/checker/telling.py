"""Puts a mistake into words, which claim no more than is known."""

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.difference import Difference, first_difference
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.mistakes.evidence import Evidence, Finding, Row
from mazemouse.checker.mistakes.table import certain, last_resort
from mazemouse.checker.repairs.edits import ADDITIONS, Repair
from mazemouse.checker.report import ONLY_SHOWN, Mistake
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Step

PROVEN = "A small change at this line, or right beside it, passes every check."
PROVEN_IN_PLACES = "A small change at this line, and in the lines like it, passes every check."
A_LEAD = "Look here first: a small change at this line passes more checks, though not all."
MADE_IT = "This is the line that did it."


def tell(
    exercise: Exercise, evidence: Evidence, repair: Repair | None, mended: Attempt | None
) -> Mistake:
    """The first of these that there is: a certain row, the first difference, any row, the rule."""
    violation = evidence.violation
    step = evidence.step
    mistake = Mistake(
        name=violation.how.code,
        title=violation.how.title,
        message=f"{_when(step)}, {violation.seen}.",
        exercise=exercise,
        submission=evidence.code.submission,
        attempt=evidence.attempt,
        step=step.number if evidence.attempt.trace.began else None,
        cell=violation.loc,
        slip=repair.line if repair else violation.line,
        about_line=_about_line(repair),
        rule=_rule(exercise, evidence, step),
        repair=repair,
    )
    difference = mended and first_difference(evidence.attempt, mended, exercise.method)
    if known := certain(exercise.mistakes, evidence):
        row, finding = known
        mistake = _of_row(mistake, row, finding)
        mistake = mistake._replace(slip=finding.line, about_line=row.about_line or "", rule=None)
    elif difference and difference.did:
        mistake = _of_difference(mistake, difference)
        mistake = mistake._replace(rule=_rule(exercise, evidence, difference.step))
    elif seen := last_resort(exercise.mistakes, evidence):
        row, finding = seen
        mistake = _of_row(mistake, row, finding)
        mistake = mistake._replace(slip=repair.line if repair else finding.line)
    if difference and difference.step.number == mistake.step:
        return mistake._replace(instead=_instead(mistake, difference), mended=mended)
    return mistake


def _of_row(mistake: Mistake, row: Row, finding: Finding) -> Mistake:
    here = finding.step.start
    message = row.words.format(
        here=here,
        cell=finding.cell,
        way=finding.cell and here.way_to(finding.cell),
        step=finding.step.number,
        detail=finding.detail,
    )
    return mistake._replace(
        name=row.name, title=row.title, message=message.strip(), cell=finding.cell
    )


def _of_difference(mistake: Mistake, difference: Difference) -> Mistake:
    step = difference.step
    is_somewhere = step.number > 0 and not difference.name.endswith("-take")
    where = f", at {step.start}" if is_somewhere else ""
    mistake = mistake._replace(
        name=difference.name,
        title=difference.title,
        message=f"{_when(step)}{where}, your code {difference.did}.",
        step=step.number,
        cell=difference.cell,
    )
    if difference.line and mistake.repair and mistake.repair.change in ADDITIONS:
        # Added code can make up for a slip on another line, and so hide it.
        return mistake._replace(slip=difference.line, about_line=MADE_IT)
    return mistake


def _instead(mistake: Mistake, difference: Difference) -> str:
    if mistake.name == difference.name:
        return f"It should {difference.should}."
    return f"Step {difference.step.number} should {difference.should}."


def _when(step: Step) -> str:
    return f"In step {step.number}" if step.number else "Before the first step"


def _about_line(repair: Repair | None) -> str:
    if not repair:
        return ONLY_SHOWN
    if not repair.is_proof:
        return A_LEAD
    return PROVEN_IN_PLACES if repair.places > 1 else PROVEN


def _rule(exercise: Exercise, evidence: Evidence, told: Step) -> str | None:
    """The rule that broke, and how, if that was not in the step that has been told."""
    for number, rule in enumerate(exercise.rules, 1):
        if evidence.how in rule.broken_by and told is evidence.step:
            return f"Rule {number}: {rule.words}."
        if evidence.how in rule.broken_by:
            later = f"Then in step {evidence.step.number}, {evidence.violation.seen}."
            return f"{later} That breaks rule {number}: {rule.words}."
    if evidence.halted(Halt.ENDLESS) and told is not evidence.step:
        return "Later your code is stopped, because it does far more work than this maze needs."
    return None
