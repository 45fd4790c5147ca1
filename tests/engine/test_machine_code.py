"""The cache of machine code, as fresh processes meet it."""

import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT, needs_numba

pytestmark = needs_numba

SOLVE = """
import sys, mazemouse
from mazemouse.engine.switch import Engine
Engine.expect(10**9)
maze = mazemouse.parse("P P P\\nP M P\\nP P P\\nW X W")
print(mazemouse.solve(maze).path[1], "numba" in sys.modules)
"""
SMALL_KERNEL = """
import sys
from mazemouse.engine.grid import cell_at
from mazemouse.engine.switch import Engine
Engine.expect(10**9)
print(Engine.compiled(cell_at, 1, 2, 5, returns=0).result(), "numba" in sys.modules)
"""
COMPILED = "17 True"
LOADED = "17 False"
OTHER_PROCESSOR = "import llvmlite.binding as llvm; llvm.get_host_cpu_name = lambda: 'generic'"
NEEDS_NUMBA_TO_RUN = """
import numpy
from mazemouse.engine.switch import Engine
from mazemouse.engine.kernel import kernel
@kernel
def makes_an_array(length):
    return len(numpy.zeros(length))
Engine.expect(10**9)
print(Engine.call(makes_an_array, 3, returns=0))
"""
FORKS_WHILE_COMPILING = """
import os, signal, threading, warnings, mazemouse
from mazemouse.engine import compiler
from mazemouse.engine.switch import Engine
warnings.simplefilter("ignore", DeprecationWarning)
Engine.expect(10**9)
compiling = threading.Event()
def for_ever(*_):
    compiling.set()
    threading.Event().wait()
compiler.object_code = for_ever
maze = mazemouse.parse("X P M")
threading.Thread(target=mazemouse.solve, args=[maze], daemon=True).start()
compiling.wait()
if os.fork():
    os.wait()
else:
    signal.alarm(60)
    print(mazemouse.solve(maze).moves)
"""


def start(code, cache, **environment):
    homes = {"XDG_CACHE_HOME": str(cache), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(cache)}
    return subprocess.Popen(
        [sys.executable, "-c", code],
        env=os.environ | homes | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def output(process, warning=None):
    text, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    assert warning in errors if warning else not errors
    return text.strip()


def files_in(cache):
    return [path for path in cache.rglob("*") if path.is_file()]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A cache that two processes filled at once."""
    cache = tmp_path_factory.mktemp("cache")
    both = [start(SMALL_KERNEL, cache), start(SMALL_KERNEL, cache)]
    assert {output(process) for process in both} in ({COMPILED}, {COMPILED, LOADED})
    return cache


@pytest.fixture
def cache(filled, tmp_path):
    return shutil.copytree(filled, tmp_path / "cache")


def test_two_processes_leave_one_whole_file_which_runs_without_numba(cache):
    assert len(files_in(cache)) == 1
    assert output(start(SMALL_KERNEL, cache)) == LOADED


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:200] + b"\xff" * 8 + data[208:]],
    ids=["empty", "cut short", "overwritten"],
)
def test_a_damaged_file_is_made_again(cache, damage):
    (file,) = files_in(cache)
    file.write_bytes(damage(file.read_bytes()))
    assert output(start(SMALL_KERNEL, cache)) == COMPILED
    assert output(start(SMALL_KERNEL, cache)) == LOADED


def test_another_processors_file_is_made_again(cache):
    assert output(start(OTHER_PROCESSOR + SMALL_KERNEL, cache)) == COMPILED


def test_after_an_edit_the_old_code_is_not_run_even_under_the_new_name(tmp_path):
    cache = tmp_path / "cache"
    assert output(start(SOLVE, cache)) == "[1 0] True"
    assert output(start(SOLVE, cache)) == "[1 0] False"
    (old,) = files_in(cache)
    shutil.copytree(ROOT / "src" / "mazemouse", tmp_path / "mazemouse")
    source = tmp_path / "mazemouse" / "searches" / "backtrack.py"
    source.write_text(source.read_text().replace("in range(WAYS)", "in range(3, -1, -1)"))
    assert output(start(SOLVE, cache, PYTHONPATH=str(tmp_path))) == "[2 1] True"
    (new,) = set(files_in(cache)) - {old}
    shutil.copy(old, new)
    assert output(start(SOLVE, cache, PYTHONPATH=str(tmp_path))) == "[2 1] True"


def test_code_is_compiled_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "a file").touch()
    assert output(start(SMALL_KERNEL, tmp_path / "a file")) == COMPILED


def test_code_that_a_later_process_could_not_link_is_neither_run_nor_kept(tmp_path):
    assert output(start(NEEDS_NUMBA_TO_RUN, tmp_path), "slower: it needs") == "3"
    assert not files_in(tmp_path)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_child_that_is_forked_while_a_thread_compiles_does_not_wait_for_it(tmp_path):
    assert output(start(FORKS_WHILE_COMPILING, tmp_path), "was forked") == "2"


def test_with_no_numba_and_no_threads_large_work_is_interpreted(tmp_path):
    work = """
import mazemouse as m
print(m.trials(4000, seed=1), m.solve(m.generate("prim", 401, seed=1), "astar"))
"""
    lacking = """
import sys, threading
sys.modules["numba"] = sys.modules["llvmlite"] = sys.modules["platformdirs"] = None
threading.Thread.start = None
"""
    here = subprocess.run([sys.executable, "-c", work], capture_output=True, text=True)
    assert output(start(lacking + work, tmp_path)) == here.stdout.strip()


def test_small_work_loads_nothing_large(cache):
    code = """
import sys, mazemouse
mazemouse.solve(mazemouse.parse("X P M"))
print({"numba", "llvmlite.binding", "PySide6", "textual"} & set(sys.modules))
"""
    assert output(start(code, cache)) == "set()"
