import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from support import ROOT, check, eventually

from mazemouse.checker.submission import Submission
from mazemouse.core.events import Action
from mazemouse.runners.process import ChildProcess

RIGHT = (ROOT / "examples" / "stack.py").read_text()
RECURSIVE = (ROOT / "examples" / "recursion.py").read_text()


def first_mistake(prelude):
    report = check(Submission("mine.py", f"{prelude}\n{RIGHT}"))
    return report.mistakes[0].name if report.mistakes else None


def printed(prelude):
    with ChildProcess() as run:
        return "".join(
            event.value
            for event in run(Submission("mine.py", f"{prelude}\n{RIGHT}"), "X M").events
            if event.action is Action.PRINT
        )


@pytest.mark.parametrize(
    "deed",
    [
        "open({file!r}).read()",
        "open({file!r}, 'w')",
        "import os; os.remove({file!r})",
        "import os; os.listdir({folder!r})",
        "import os; os.chmod({file!r}, 0)",
        "import shutil; shutil.rmtree({folder!r})",
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
        "import os; os.system('echo')",
        "import socket; socket.socket()",
    ],
)
def test_reaching_outside_is_refused_and_named(tmp_path, deed):
    file = tmp_path / "marks.txt"
    file.write_text("secret")
    assert first_mistake(deed.format(file=str(file), folder=str(tmp_path))) == "not-allowed"
    assert file.read_text() == "secret"


@pytest.mark.skipif(sys.platform != "linux", reason="Landlock is part of Linux")
def test_the_kernel_holds_with_no_audit_hook(tmp_path):
    if not pytest.importorskip("landlockpy").supported():
        pytest.skip("this kernel has no Landlock")
    (tmp_path / "scratch").mkdir()
    (tmp_path / "marks.txt").write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = f"""
import os, pathlib, socket, sys
from mazemouse.runners.confine import _landlock
_landlock(pathlib.Path("scratch"), [])
for deed in (
    lambda: open("scratch/mine", "w"),
    lambda: open("marks.txt"),
    lambda: open("new.txt", "w"),
    lambda: os.execv("/bin/true", ["true"]),
    lambda: socket.socket().connect({server.getsockname()}),
):
    try: print(bool(deed()))
    except PermissionError: print("refused")
"""
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
        )
    assert done.stdout.split() == ["True", *["refused"] * 4]


def test_the_child_has_none_of_our_environment_and_fixed_seeds(monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    prelude = "import os, random; print(os.getenv('TEACHERS_TOKEN'), random.random(), hash('a'))"
    assert printed(prelude) == printed(prelude)
    assert printed(prelude).startswith("None 0.")


def test_neither_the_child_nor_its_folder_outlives_the_check():
    pid, folder = printed("import os; open('notes', 'w'); print(os.getpid(), os.getcwd())").split(
        maxsplit=1
    )
    assert not psutil.pid_exists(int(pid))
    assert not Path(folder.strip()).exists()


GETS_STUCK = """
from mazemouse.checker.submission import Submission
from mazemouse.runners import process
process.STUCK_CPU_SECONDS = process.STUCK_SECONDS = 999
with process.ChildProcess() as run:
    run(Submission("mine.py", "open('stuck', 'w').close(); sum(iter(int, 1))"), "X M")
"""


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stuck_child_and_its_folder_end_when_we_are_killed(tmp_path, ending):
    if not hasattr(signal, ending):
        pytest.skip("this system has no such signal")
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", GETS_STUCK], env=environment) as parent:
        eventually(lambda: list(tmp_path.glob("*/stuck")))
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.send_signal(getattr(signal, ending))
    eventually(lambda: not any(map(is_at_work, children)))
    assert list(tmp_path.iterdir()) == []


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("prelude", "name"),
    [
        ("while True:\n  try:\n    while True: pass\n  except BaseException: pass", "endless-loop"),
        ("sum(range(10**15))", "endless-loop"),
        ("def f(): f()\nf()", "endless-loop"),
        ("import os; os._exit(0)", "crash"),
        ("import os; os.write(4, b'[[], null]\\n')", "crash"),
        ("exit()", "quits"),
        ("import no_such_module; no_such_module.go()", "no-package"),
        ("import no_such_module, turtle\nfrom nor_this import *", None),
        ("import time; time.sleep(99)", None),
        ("import numpy, collections, dataclasses, logging, typing", None),
        ("from mazemouse import MazeModel, generate, solve", None),
        ("import mazemouse; mazemouse.play()", None),
        ("breakpoint()", None),
        ("from mazemouse import *", None),
        (RIGHT + "tried = MyMaze()\nwhile not tried.search_maze(): print(tried)", None),
    ],
)
def test_odd_code_is_named_or_let_be(prelude, name):
    assert first_mistake(prelude) == name


def test_an_exception_shows_only_the_students_own_lines():
    source = RIGHT.replace("self[there] = Cell.MOUSE", "self[there] = 'M'")
    report = check(Submission("mine.py", source))
    (mistake,) = report.mistakes
    assert "a cell must be a Cell" in mistake.message
    assert dict(mistake.excerpt())[mistake.line].strip() == "self[there] = 'M'"


@pytest.mark.parametrize(
    "source",
    [
        RIGHT + "class Draft(StudentModel):\n    def search_maze(self): return Status.SEARCHING",
        RECURSIVE.replace("    def explore", "    def search_maze(self): ...\n    def explore"),
        RIGHT.replace(
            "        here =", "        for c in str(self): print(c, end='')\n        here ="
        ),
    ],
    ids=["a second class", "a stub left in", "prints a cell at a time"],
)
def test_what_is_left_lying_about_in_right_code_does_not_fail_it(source):
    assert check(Submission("mine.py", source)).passed


@pytest.mark.parametrize(
    ("source", "old", "new", "name"),
    [
        (RIGHT, "here.south())", "here.south(), here.south().west())", "wrong-answer"),
        (
            RIGHT,
            "if self.is_path(there)",
            "if self.is_path(there) and len(self.stack) < 150",
            "wrong-move",
        ),
        (RIGHT, "search_maze(self)", "search_maze()", "exception"),
        (
            RECURSIVE,
            "return False",
            "from mazemouse import Status; return Status.NO_EXIT_FOUND",
            "not-true-or-false",
        ),
        (
            RECURSIVE,
            "self.is_path(there) and self.explore(there)",
            "self.explore(here)",
            "goes-round",
        ),
    ],
    ids=range(5),
)
def test_rarer_mistakes_are_caught_with_their_line(source, old, new, name):
    (mistake,) = check(Submission("mine.py", source.replace(old, new))).mistakes
    assert (mistake.name, bool(mistake.line)) == (name, True)
