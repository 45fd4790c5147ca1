"""The child process, where it is Pyodide under Deno. Its files are in memory, and die with it."""

import os
from pathlib import Path

from mazemouse.checker.submission import Submission
from mazemouse.runners.child import serve
from mazemouse.runners.confine import audit
from mazemouse.runners.here import run_here
from mazemouse.runners.wire import write_trace

REHEARSAL = """
from mazemouse.exercise import StudentModel
class Mine(StudentModel):
    def search_maze(self):
        self.stack.append(self.stack.pop())
        return int(self.is_exit(self.mouse_loc.west()))
"""


def rehearse() -> None:
    """Before the memory is saved, so that no student waits for what a first run sets up."""
    write_trace(run_here(Submission("rehearsal.py", REHEARSAL), "X P M"))


def restrict(modules: str) -> None:
    """Deno and a browser refuse more, but this refuses in the words of the child process."""
    audit(Path.cwd(), [Path("/lib"), Path(modules)])


def main(modules: str) -> None:
    requests = os.fdopen(0, "rb")
    restrict(modules)
    serve(requests, os.fdopen(1, "wb"))
