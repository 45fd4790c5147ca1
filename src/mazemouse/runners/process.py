"""The parent's side: starts the child, asks it about mazes, and ends it when a limit is passed."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self

import mazemouse
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop, Trace
from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.runners import guard, wire
from mazemouse.runners.confine import MOST_CPU_SECONDS, MOST_MEMORY

# The clock is only a backstop, for one step that is stuck outside the student's own lines.
STUCK_CPU_SECONDS = 3
STUCK_SECONDS = 20
MOST_START_SECONDS = 120
POLL = 0.05
MOST_REPLY = 2**26
MOST_SCRATCH = 64 * 2**20
SIGN_OF_LIFE = b"\n"


class ChildProcess:
    """A runner. Use it in a `with`: the child and its scratch folder end with the block."""

    most_memory = MOST_MEMORY

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._is_ready = False

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    def __call__(self, submission: Submission, maze: str) -> Trace:
        child = self._child or self._start()
        assert child.stdin
        if not self._is_ready:
            self._await_start()
        with suppress(OSError):  # a child that has died is noticed by its silence
            child.stdin.write(wire.write_request(submission, maze).encode() + b"\n")
            child.stdin.flush()
        trace = self._await(child)
        if trace.is_fatal:
            self._end()
        return trace

    def command(self) -> list[str]:
        return [sys.executable, "-S", "-P", "-m", "mazemouse.runners.child"]

    def working_folder(self, scratch: Path) -> Path:
        return scratch

    def furnish(self, scratch: Path) -> None:
        """Put in the scratch folder what the child needs there."""

    def environment(self, scratch: Path) -> dict[str, str]:
        """None of the user's variables, bar the one that a program needs to start on Windows."""
        installed = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
        home = Path(mazemouse.__file__).parents[1]
        variables = {
            "PYTHONPATH": os.pathsep.join([str(home), *installed]),
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        for name in ("HOME", "USERPROFILE", "TMPDIR", "TEMP"):
            variables[name] = str(scratch)
        if sys.platform == "win32":
            variables["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
        return variables

    def _start(self) -> subprocess.Popen[bytes]:
        command = self.command()
        self._scratch = tempfile.TemporaryDirectory(prefix="mazemouse-", ignore_cleanup_errors=True)
        folder = Path(self._scratch.name).resolve()
        self.furnish(folder)
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.working_folder(folder),
            env=self.environment(folder),
            start_new_session=True,
        )
        guard.tell(self._child.pid, self._scratch.name)
        self._is_ready = False
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(self._child.stdout, self._replies), daemon=True).start()
        return self._child

    def _await_start(self) -> None:
        with suppress(Empty):
            self._is_ready = self._replies.get(timeout=MOST_START_SECONDS) == SIGN_OF_LIFE
        if not self._is_ready:
            raise MazeError("The process for the student's code could not be started.")

    def _await(self, child: subprocess.Popen[bytes]) -> Trace:
        alive_at = time.monotonic()
        cpu_when_alive = None
        while True:
            progress.report("Running the student's code", 0)
            reply = None
            with suppress(Empty):
                reply = self._replies.get(timeout=POLL)
            if reply is not None and reply != SIGN_OF_LIFE:
                return wire.read_trace(reply)
            cpu, memory = _usage(child.pid)
            if reply == SIGN_OF_LIFE or cpu_when_alive is None:
                alive_at = time.monotonic()
                cpu_when_alive = cpu
            if memory > self.most_memory or _size_of(Path(self._scratch.name)) > MOST_SCRATCH:
                return Trace([], Stop(Halt.MEMORY))
            is_spinning = cpu - cpu_when_alive > STUCK_CPU_SECONDS
            is_silent = time.monotonic() - alive_at > STUCK_SECONDS
            has_spoken_since = not self._replies.empty()  # it was this process that was held up
            if cpu > MOST_CPU_SECONDS or ((is_spinning or is_silent) and not has_spoken_since):
                return Trace([], Stop(Halt.CLOCK))

    def _end(self) -> None:
        if child := self._child:
            self._child = None
            guard.kill(child.pid)
            child.kill()
            guard.tell(child.pid, self._scratch.name)
            child.wait()
            with suppress(OSError):
                assert child.stdin
                child.stdin.close()
            self._scratch.cleanup()


def _relay(stream: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    with stream:
        while (line := stream.readline(MOST_REPLY)).endswith(b"\n"):
            replies.put(line)
            if replies.qsize() > 100:
                break
    replies.put(b"")


def _usage(pid: int) -> tuple[float, int]:
    """Seconds of CPU and bytes of memory. On Windows, the real Python is the child's child."""
    import psutil

    cpu = 0.0
    memory = 0
    with suppress(psutil.Error):
        child = psutil.Process(pid)
        for process in (child, *child.children(recursive=True)):
            times = process.cpu_times()
            cpu += times.user + times.system
            memory += process.memory_info().rss
    return cpu, memory


def _size_of(folder: Path) -> int:
    size = 0
    with suppress(OSError):  # the student's code may be deleting as we count
        for path in folder.rglob("*"):
            size += max(path.lstat().st_size, 4096)
    return size
