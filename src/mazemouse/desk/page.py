"""Makes the desk's one file. It holds a lab to fill in, and worksheets that are ready-made."""

import re
import tempfile
from base64 import b64encode
from importlib.metadata import distribution
from pathlib import Path

from markupsafe import Markup

from mazemouse.core.targets import signed
from mazemouse.exports.puzzles import new_puzzles
from mazemouse.exports.tracings import TRACINGS
from mazemouse.exports.worksheet import PAPERS, write_worksheet
from mazemouse.generators.recipe import Recipe
from mazemouse.lab import page as lab
from mazemouse.lab.facts import lab_facts
from mazemouse.runners import packing
from mazemouse.runners.confine import MOST_CPU_SECONDS
from mazemouse.web.pages import as_json, render

DESK = signed("a desk", rb'\A.{0,200}<meta name="generator" content="mazemouse desk">')
HERE = Path(__file__).parent
LIBRARIES = ["charset_normalizer", "jinja2", "markupsafe", "natsort", "pathvalidate", "ruamel.yaml"]
"""What grading needs. ReportLab needs Pillow, which is not pure Python, so sheets are made now."""
MOST_CLASS_BYTES = 64 * 2**20  # the page hands Python a copy as text, which it copies twice more
SHEETS = 36  # a class, and some to spare


def desk_page() -> str:
    facts = lab_facts([], [], "")
    facts["python"] = "mazemouse.desk.worker"
    facts["mostClassBytes"] = MOST_CLASS_BYTES
    facts["mostSeconds"] = MOST_CPU_SECONDS
    return render(
        "mazemouse.desk mazemouse.lab",
        "desk.html",
        facts=facts,
        scripts=lab.scripts(*sorted((HERE / "scripts").glob("*.js"))),
        tracings=TRACINGS,
        sheets=SHEETS,
        downloads={"lab": _lab_in_pieces(), "worksheets": _worksheets()},
        archive=_as_text(lab.archive()),
        libraries=_as_text(packing.library_archive(LIBRARIES)),
        licences=lab.licences() | {name: _licence_of(name) for name in LIBRARIES},
    )


def _as_text(data: bytes) -> Markup:
    return Markup(b64encode(data).decode())


def _lab_in_pieces() -> list[str]:
    """What comes before a lab's facts, between them and its Python, and after that."""
    facts, archive = {"facts": "go here"}, b"Python goes here"
    gaps = f"{re.escape(as_json(facts))}|{re.escape(_as_text(archive))}"
    return re.split(gaps, lab.lab_page(facts, archive))


def _worksheets() -> dict[str, str]:
    sheets = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sheets.pdf"
        for search in TRACINGS:
            puzzles = new_puzzles(Recipe.of(size=7, seed=1), SHEETS, search)
            for paper in PAPERS:
                write_worksheet(puzzles, paper, path, search)
                sheets[f"{search}-{paper}"] = str(_as_text(path.read_bytes()))
    return sheets


def _licence_of(library: str) -> str:
    files = distribution(library).files or []
    return "\n\n".join(file.read_text() for file in files if file.name.startswith("LICEN"))
