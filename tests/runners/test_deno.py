"""The runner that gives every mark."""

import os
import shutil
import socket
import sys

import pytest
from support import CORPUS, RIGHT, check_here

from mazemouse import MazeError
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Action
from mazemouse.exercise.choosing import check
from mazemouse.runners import choice, process, supplies
from mazemouse.runners.deno import DenoProcess, deno_runner

FILES = sorted(CORPUS.glob("*/*.txt"))
if not os.environ.get("WHOLE_CORPUS"):
    FILES = [*FILES[::40], CORPUS / "attempts" / "c_recursion_any.txt"]


@pytest.fixture(scope="module")
def run():
    with deno_runner()() as runner:
        yield runner


def trace_of(run, prelude):
    return run(Submission("mine.py", f"{prelude}\n{RIGHT}"), "X P M")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_report_is_the_same_as_in_this_python(run, file):
    source = file.read_text(encoding="utf-8")
    assert check(Submission("mine.py", source), run).as_json() == check_here(source).as_json()


@pytest.mark.parametrize("prelude", ["import turtle, numpy", "import numpy; numpy.zeros(2)"])
def test_imports_that_work_elsewhere_work_here(run, prelude):
    assert trace_of(run, prelude).stop is None


def test_code_that_goes_round_python_reaches_nothing(run, tmp_path):
    marks = tmp_path / "marks.txt"
    marks.write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        _, port = server.getsockname()
        deeds = [
            f"Deno.readTextFileSync({str(marks)!r})",
            f"Deno.writeTextFileSync({str(marks)!r}, 'mine')",
            "Deno.writeTextFileSync('new.txt', 'mine')",
            f"Deno.writeTextFileSync({str(supplies.pyodide() / 'new.txt')!r}, 'mine')",
            f"new Deno.Command({sys.executable!r}).outputSync()",
            "Deno.env.get('HOME')",
            "Deno.listen({hostname: '127.0.0.1', port: 0})",
        ]
        for deed in deeds:
            assert "NotCapable" in trace_of(run, f"import js; js.eval({deed!r})").stop.detail, deed
        asks = f"js.fetch('http://127.0.0.1:{port}/')"
        said = trace_of(run, f"import js, pyodide.ffi as ffi; ffi.run_sync({asks})").stop
        assert said is not None
        state = f"Deno.permissions.querySync({{name: 'net', host: '127.0.0.1:{port}'}}).state"
        printed = trace_of(run, f"import js; print(js.eval({state!r}))").events
        assert [e.value for e in printed if e.action is Action.PRINT] != ["granted\n"]
        with pytest.raises(BlockingIOError):
            server.accept()
    assert marks.read_text() == "secret"


@pytest.mark.parametrize(
    ("prelude", "halt"),
    [
        ("while True: pass", Halt.ENDLESS),
        ("sum(range(10**9))", Halt.CLOCK),
        ("hoard = [bytearray(10**8) for _ in range(99)]", Halt.MEMORY),
        ("open('/marks.txt')", Halt.FORBIDDEN),
        ("import js; js.Deno.exit(0)", Halt.DIED),
    ],
)
def test_endless_or_greedy_code_is_ended_and_the_next_run_works(run, monkeypatch, prelude, halt):
    monkeypatch.setattr(process, "STUCK_CPU_SECONDS", 2)
    assert trace_of(run, prelude).stop.halt is halt
    assert trace_of(run, "").stop is None


def test_with_neither_it_refuses_and_says_why(monkeypatch):
    monkeypatch.setattr(choice, "kernel_protection", lambda: None)
    monkeypatch.setitem(sys.modules, "deno", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MazeError, match=r"not safe to run .* needs Deno"):
        choice.safe_runner()


def test_the_cache_may_lie_in_a_folder_with_a_comma(tmp_path, monkeypatch):
    cache = tmp_path / "Rivera, Ana"
    for folder in (supplies.pyodide(), supplies.numpy_wheel().parent):
        shutil.copytree(folder, cache / folder.name)
    monkeypatch.setattr("mazemouse.core.cache.user_cache_path", lambda *_, **__: cache)
    with deno_runner()() as runner:
        assert trace_of(runner, "import numpy").stop is None


def test_a_process_that_hangs_as_it_starts_gets_a_message(monkeypatch):
    monkeypatch.setattr(process, "MOST_START_SECONDS", 0.2)
    image = deno_runner().args[1]
    hanging = DenoProcess([sys.executable, "-c", "input()"], image)
    with hanging, pytest.raises(MazeError, match="could not be started"):
        trace_of(hanging, "")
