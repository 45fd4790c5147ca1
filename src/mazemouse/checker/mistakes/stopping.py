"""Code that could not be run to its end, for a reason that the runner saw for itself."""

import re

from mazemouse.checker.mistakes.evidence import (
    ON_THIS_LINE,
    Evidence,
    Finding,
    Row,
    Rows,
    when_halted,
)
from mazemouse.checker.trace import Halt

SQUARE_BRACKETS = "A cell is `self[loc]`, with square brackets."
NOT_PYTHON = {
    r"&&": "Write `and`, not `&&`.",
    r"\|\|": "Write `or`, not `||`.",
    r"!(?!=)": "Write `not`, not `!`.",
    r"\belse +if\b": "Write `elif`, not `else if`.",
    r"\bnew \w": "Python has no `new`.",
    r"^\s*//": "A comment starts with `#`.",
    r"\)\s*\{\s*$": "A block starts with `:`, and has no braces.",
    r"^\s*(el)?if [^=(]*[^=!<>(]=[^=]": "A test compares with `==`.",
    r"\bself\(": SQUARE_BRACKETS,
    "[\u2018\u2019\u201c\u201d]": (
        "This line has curly quotes, and Python knows only straight ones: `'` and `\"`. "
        "On an iPad, turn off Smart Punctuation in the keyboard's settings."
    ),
}
PYTHONS_GUESS = re.compile(r"( here)?\. Maybe you meant.*")

ROWS = Rows()


@ROWS.row(
    "syntax-error",
    "Syntax error",
    "Python cannot read your file: {detail}",
    "Look at this line, and at the end of the one before.",
)
def syntax_error(evidence: Evidence) -> Finding | None:
    if not evidence.halted(Halt.SYNTAX):
        return None
    finding = evidence.finding()
    line = re.sub(r"\".*?\"|'.*?'|#.*", "", evidence.code.line(finding.line))
    hints = [hint for sign, hint in NOT_PYTHON.items() if re.search(sign, line)]
    said = PYTHONS_GUESS.sub("", finding.detail) if hints else finding.detail
    return finding._replace(detail=" ".join([said if said.endswith("?") else f"{said}.", *hints]))


ROWS += [
    Row(
        "other-exercise",
        "Answers another exercise",
        "{detail}. Is this the file that you meant to hand in?",
        when_halted(Halt.OTHER_EXERCISE),
        ON_THIS_LINE,
    ),
    Row(
        "no-search",
        "No search in the file",
        "No class here subclasses StudentModel and has the method that the task asks for. "
        "Check the spelling, and that the method is indented inside the class.",
        when_halted(Halt.NO_CLASS),
        ON_THIS_LINE,
    ),
    Row(
        "no-package",
        "Needs a package that is not here",
        "Your code imports `{detail}`, and there is no such package or file here. "
        "If it is a file of your own, it must lie beside this one.",
        when_halted(Halt.NO_PACKAGE),
        "This line asks for it.",
    ),
    Row(
        "uses-built-in-search",
        "Uses the built-in search",
        "Your code asks mazemouse's own search to do the work. The task is to write that search.",
        when_halted(Halt.BUILT_IN),
        ON_THIS_LINE,
    ),
    Row(
        "not-allowed",
        "Does something that is not allowed",
        "Your code tried to {detail}. A search needs nothing but the maze: take that part out.",
        when_halted(Halt.FORBIDDEN),
        ON_THIS_LINE,
    ),
    Row(
        "waits-for-input",
        "Waits for input",
        "Your code waits for someone to type, and nobody is there. "
        "Take the input() out: the player can show your search one step at a time.",
        when_halted(Halt.INPUT),
        ON_THIS_LINE,
    ),
    Row(
        "quits",
        "Quits the program",
        "Your code ends the whole program. To end the search, hand your answer back to the caller.",
        when_halted(Halt.QUIT),
        ON_THIS_LINE,
    ),
    Row(
        "too-much-memory",
        "Uses too much memory",
        "Your code used far more memory or disk than a maze needs. "
        "Look for something that grows and never stops.",
        when_halted(Halt.MEMORY),
        "This is where the memory ran out.",
    ),
    Row(
        "crash",
        "Crashes Python",
        "Python itself ended while it ran your code. Take out anything that is not about the maze.",
        when_halted(Halt.DIED),
        ON_THIS_LINE,
    ),
]
