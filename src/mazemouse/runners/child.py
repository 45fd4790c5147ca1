"""The child process: confine itself, then answer each request on standard input with a trace."""

import gc
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import IO

import mazemouse
from mazemouse.runners import wire
from mazemouse.runners.confine import THREAD_STACK, confine
from mazemouse.runners.here import run_here

SECONDS_A_BEAT = 0.2
COLLECT_AFTER = 50_000  # new objects


def answering(show_life: Callable[[], object]) -> Callable[[bytes | str], str]:
    """Gives the function that turns a request into a trace, both as `wire` has them."""
    last_beat = time.monotonic()

    def beat() -> None:
        nonlocal last_beat
        if time.monotonic() - last_beat > SECONDS_A_BEAT:
            last_beat = time.monotonic()
            show_life()

    # A large library takes seconds to load, with no line of the student's in between.
    sys.meta_path.insert(0, SimpleNamespace(find_spec=lambda *_: beat()))
    gc.freeze()  # each maze leaves classes to collect, but what is here by now stays
    gc.set_threshold(COLLECT_AFTER)
    return lambda request: wire.write_trace(run_here(*wire.read_request(request), beat))


def serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    def send(line: str) -> None:
        replies.write(line.encode() + b"\n")
        replies.flush()

    answer = answering(lambda: send(""))
    send("")
    for request in requests:
        send(answer(request))


def main() -> None:
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    if not sys.path[0].endswith("-packages"):  # a checkout, where other files may lie beside us
        del sys.path[0]
    sys.dont_write_bytecode = True
    confine(Path.cwd(), [Path(mazemouse.__file__).parent, *map(Path, sys.path)])
    threading.stack_size(THREAD_STACK)
    server = threading.Thread(target=serve, args=(requests, replies))
    server.start()
    server.join()
    os._exit(0)


if __name__ == "__main__":
    main()
