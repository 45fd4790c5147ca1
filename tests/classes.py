"""Makes a class's work, and reads its results."""

import csv
import io
import json
import zipfile

from support import ROOT

RIGHT = (ROOT / "examples" / "stack.py").read_text()
RECURSION = (ROOT / "examples" / "recursion.py").read_text()
STARTER = (ROOT / "src" / "mazemouse" / "exercise" / "stack" / "starter.txt").read_text()
DRAFT = RIGHT.replace("self.stack.pop()", "self.stack.pop(0)")


def in_search(code):
    line = "        here = self.mouse_loc\n"
    assert line in RIGHT
    return RIGHT.replace(line, f"        {code}\n{line}")


def search_in(text):
    """The part of a file that is the same whether or not it has been through a notebook."""
    return text[text.index("class MyMaze") : text.index("self.mouse_loc = there")]


def notebook(code):
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": ["# My maze"]},
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": code.splitlines(True)},
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def lay_out(folder, files, as_zip=False):
    if as_zip:
        (folder / "class.zip").write_bytes(zipped(files))
        return folder / "class.zip"
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(folder / "class")
    return folder / "class"


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def grades(folder):
    header, *rows = table(folder / "grades.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}
