"""How everything here is timed, and how a figure is written."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
import timeit
from statistics import median

import mazemouse

COMMAND = [sys.executable, "-m", "mazemouse"]


def warm_up():
    """As in a process that has been at work for half a second."""
    from mazemouse.engine.switch import Engine

    Engine.expect(10**9)


def seconds(call, budget=0.5):
    """The median time of a call. The caller warms it up. What takes over a second is timed once."""
    once = timeit.timeit(call, number=1)
    if once > 1:
        return once
    number = max(1, int(0.005 / once))
    repeat = min(max(int(budget / (once * number)), 3), 25)
    return median(timeit.repeat(call, number=number, repeat=repeat)) / number


def process(command, statuses=(0,), **options):
    """The seconds and the peak bytes of a whole process."""
    quiet = subprocess.DEVNULL
    began = time.perf_counter()
    child = subprocess.Popen(
        list(map(str, command)), stdin=quiet, stdout=quiet, stderr=quiet, **options
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in statuses:
        raise RuntimeError(f"{command} ended with status {child.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - began, usage.ru_maxrss * unit


def cold_and_warm(command, status=0, **options):
    """The seconds of a process with an empty cache, and the median of seven more after it."""
    compileall.compile_dir(mazemouse.__path__[0], quiet=1)  # as pip has done for the peers
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"XDG_CACHE_HOME": cache, "QT_QPA_PLATFORM": "offscreen"}
        times = []
        for _ in range(8):
            taken, _ = process(command, [status], env=environment, **options)
            times.append(taken)
    return times[0], median(times[1:])


def shown(time):
    if time >= 100:
        return f"{time:,.0f} s"
    if time >= 0.1:
        return f"{time:.3g} s"
    if time >= 1e-4:
        return f"{time * 1e3:.3g} ms"
    return f"{time * 1e6:.3g} µs"


def ratio(theirs, ours):
    """How many times as fast we are, given the two times."""
    times = theirs / ours
    if times < 2:  # a near miss must not be rounded up to a tie
        return f"{times:.2f}×"
    return f"{times:,.0f}×" if times >= 100 else f"{times:.1f}×"
