"""Makes the lab's one file: the page, its scripts, its facts, and Python."""

import re
import zipfile
from base64 import b64encode
from importlib.metadata import distribution
from pathlib import Path

from markupsafe import Markup

from mazemouse.core.targets import signed
from mazemouse.runners import packing, supplies
from mazemouse.web.pages import render
from mazemouse.web.player import Data

LAB = signed("a lab", rb'\A.{0,200}<meta name="generator" content="mazemouse lab">')
HERE = Path(__file__).parent


def lab_page(facts: Data, python: bytes | None = None) -> str:
    """Every lab is the same but for these two, so another page can make one by swapping them."""
    return render(
        "mazemouse.lab",
        "lab.html",
        facts=facts,
        scripts=scripts(supplies.codemirror() / "codemirror.js"),
        archive=Markup(b64encode(python or archive()).decode()),
        licences=licences(),
    )


def archive() -> bytes:
    return packing.page_archive("mazemouse.lab.rehearsal")


def scripts(*more: Path) -> dict[str, str]:
    """An import map. Each script is an address that holds it, so they need no bundler."""
    files = sorted((HERE / "scripts").glob("*.js"))
    files += [packing.UNPACKER, *more]
    addresses = {}
    for file in files:
        script = b64encode(file.read_bytes()).decode()
        addresses[file.name] = f"data:text/javascript;base64,{script}"
    return addresses


def licences() -> dict[str, str]:
    texts = {"mazemouse": distribution("mazemouse").read_text("licenses/LICENSE") or ""}
    for file in sorted((HERE / "licences").glob("*.txt")):
        texts[file.stem] = file.read_text(encoding="utf-8")
    with zipfile.ZipFile(supplies.numpy_wheel()) as wheel:
        names = [name for name in wheel.namelist() if re.search(r"info/licenses/.*[^/]$", name)]
        texts["NumPy"] = "\n\n".join(wheel.read(name).decode() for name in names)
    texts["CodeMirror"] = (supplies.codemirror() / "licences.txt").read_text(encoding="utf-8")
    return texts
