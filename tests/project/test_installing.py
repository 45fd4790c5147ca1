"""Each way in that the README gives ends with a mouse finding its exit."""

import os
import shutil
import subprocess
import sys

import pytest
from support import NO_DISPLAY, ROOT

PLAY = ["play", "--terminal", "--maze", "XPM"]
BIN = "Scripts" if sys.platform == "win32" else "bin"


def call(*command, **options):
    done = subprocess.run(
        list(map(str, command)), input="", capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments):
    return call(sys.executable, "-m", "uv", *arguments)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    someone = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*someone, "commit", "--no-gpg-sign", "-m", "All"]):
        call("git", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_installs_into_a_clean_environment_and_plays(tmp_path, source):
    uv("venv", "--python", sys.executable, tmp_path / "clean")
    uv("pip", "install", "--python", tmp_path / "clean", source(tmp_path / "source"))
    mazemouse, outside = (
        tmp_path / "clean" / BIN / "mazemouse",
        {"cwd": tmp_path, "env": NO_DISPLAY},
    )
    assert "Mouse found an exit!" in call(mazemouse, *PLAY, **outside)
    assert call(mazemouse, "--version", **outside).startswith("mazemouse 0.")
    # These need the files that are not Python: the starters and the templates.
    (tmp_path / "class").mkdir()
    call(mazemouse, "exercise", "stack", "-o", "class/new.py", **outside)
    shutil.copy(ROOT / "examples" / "recursion.py", tmp_path / "class")
    assert call(mazemouse, "grade", "class", "-o", "out", **outside).startswith("1 of 2 students")
    if source is wheel:
        call(mazemouse, "lab", "--exercise", "recursion", **outside)
        page = (tmp_path / "lab.html").read_text(encoding="utf-8")
        assert "MIT License" in page
        assert 10_000_000 < len(page) <= 15_000_000


def test_the_run_script_sets_itself_up_and_plays(tmp_path):
    no_bytecode = os.environ | {"PIP_COMPILE": "false"}  # making it is most of an install's time
    said = call(sys.executable, ROOT / "scripts" / "run", *PLAY, cwd=tmp_path, env=no_bytecode)
    assert "Mouse found an exit!" in said
