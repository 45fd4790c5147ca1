"""The autograder's two scripts, in a tree that is laid out as Gradescope lays out its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from classes import DRAFT, RECURSION, RIGHT, in_search, notebook
from support import ROOT, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
SYSTEM = os.environ | {"PYTHONPATH": "", "PATH": f"/usr/bin:{os.environ['PATH']}"}
TEST_KEYS = {"score", "max_score", "status", "name", "number", "output", "visibility"}


def has_a_fit_python(environment):
    trial = ["python3", "-c", "import ensurepip, tomllib"]
    return subprocess.run(trial, env=environment, capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def root():
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for _ in range(2):  # it may replace its own
            made = run("autograder", "--exercise", "stack", "--points", 10, cwd=root)
            assert made.returncode == 0
        with zipfile.ZipFile(root / "autograder.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o777 == 0o755
            archive.extractall(root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        (root / "results").mkdir()
        ours = SYSTEM | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        environment = next(filter(has_a_fit_python, [SYSTEM, ours]))  # so that apt is never needed
        subprocess.run(["bash", root / "source" / "setup.sh"], env=environment, check=True)
        yield root


def results_for(root, files):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    for name, text in files.items():
        (root / "submission" / name).write_text(text)
    done = subprocess.run(
        ["./run_autograder"], cwd=root, env=SYSTEM, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads((root / "results" / "results.json").read_text())


@pytest.mark.parametrize(
    ("files", "score", "words"),
    [
        ({"my_maze.py": RIGHT, "a.py": DRAFT}, 10, "Passed: 12 of 12"),
        ({"maze.ipynb": notebook(RIGHT)}, 10, "maze.ipynb"),
        ({"my_maze.py": DRAFT}, None, "|         self.move_to(self.stack.pop(0))"),
        ({"my_maze.py": RECURSION}, 0, "other-exercise"),
    ],
)
def test_the_results_fit_the_specification(root, files, score, words):
    results = results_for(root, files)
    tests = results["tests"]
    assert (len(tests), results["output_format"]) == (12, "text")
    assert all(set(test) <= TEST_KEYS for test in tests)
    assert all((test["status"] == "passed") == (test["score"] > 0) for test in tests)
    assert sum(test["max_score"] for test in tests) == pytest.approx(10, abs=0.01)
    assert sum(test["score"] for test in tests) == pytest.approx(results["score"], abs=0.01)
    assert 0 < results["score"] < 10 if score is None else results["score"] == score
    assert words in results["output"]


def test_the_students_code_runs_in_the_labs_python(root):
    results = results_for(root, {"a.py": in_search("import sys; raise ValueError(sys.platform)")})
    assert "emscripten" in results["output"]


def test_work_that_was_not_judged_is_told_so(root):
    results = results_for(root, {"essay.pdf": ""})
    assert "tests" not in results
    assert "could not be judged" in results["output"] and "essay.pdf" in results["output"]


def test_it_asks_for_the_versions_that_the_package_does(root):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    ours = {requirement.partition(";")[0] for requirement in project["dependencies"]}
    assert set((root / "source" / "requirements.txt").read_text().split()) < ours


def test_a_zip_of_the_teachers_is_not_replaced(tmp_path):
    zipfile.ZipFile(tmp_path / "autograder.zip", "w").close()
    assert "already there" in run("autograder", cwd=tmp_path).stderr
