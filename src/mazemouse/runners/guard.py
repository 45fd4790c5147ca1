"""A process that outlives us, however we end, and then ends the students' processes.

A student's process cannot see to that itself, because it may be stuck. The guard reads a line when
one starts, and the same line when it has ended. Its input closes when we are gone.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Lock

_telling = Lock()


def tell(pid: int, scratch: str) -> None:
    with _telling, suppress(OSError):  # a check can go on without its guard
        lines = _guard().stdin
        assert lines
        print(json.dumps([pid, scratch]), file=lines, flush=True)


def kill(pid: int) -> None:
    """End a process that leads its own session, and all that it has started."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            leader = psutil.Process(pid)
            for process in (*leader.children(recursive=True), leader):
                process.kill()
                process.wait()
    else:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


@cache
def _guard() -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    )


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows, Ctrl-C reaches it too
    running: set[str] = set()
    for line in sys.stdin:
        running ^= {line}
    for pid, scratch in map(json.loads, running):
        kill(pid)
        shutil.rmtree(scratch, ignore_errors=True)
