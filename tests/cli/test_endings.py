"""How commands end when the world goes wrong round them."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from support import COMMAND, NO_DISPLAY, run

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="these use Linux's devices and signals"
)


def start(*arguments, **streams):
    return subprocess.Popen([*COMMAND, *arguments], env=NO_DISPLAY | {"TERM": "xterm"}, **streams)


def test_a_closed_pipe_ends_quietly():
    process = start("new", "--size", "2000", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.read(10)
    process.stdout.close()
    assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@pytest.mark.parametrize(
    "arguments", [["new"], ["new", "-o", "/dev/full"], ["trials", "--count", "9", "--json"]]
)
def test_a_full_disk_gets_one_message(arguments):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        process = start(*arguments, stdout=full, stderr=subprocess.PIPE)
        message = process.stderr.read()
    assert (process.wait(60), message.count(b"\n"), b"No space left" in message) == (2, 1, True)


def test_long_work_shows_progress_on_a_terminal_and_ctrl_c_stops_it():
    ours, theirs = os.openpty()
    process = start("trials", "--count", str(10**12), stderr=theirs)
    os.close(theirs)
    seen = b""
    while b"40.0% walls" not in seen:
        seen += os.read(ours, 999)
    process.send_signal(signal.SIGINT)
    with suppress(OSError):  # how a terminal says that its other end has closed
        while True:
            seen += os.read(ours, 999)
    assert (process.wait(60), b"Traceback" in seen) == (130, False)


def test_long_work_shows_no_progress_in_a_pipe():
    assert run("trials", "--count", 10**6, "--json").stderr == ""


@pytest.mark.parametrize(
    ("command", "size", "limit"),
    [
        ("solve", 800_000_000, "a maze"),
        ("play", 90_000_000, "playing"),
        ("export -o a.html", 9_000_000, "a web page"),
    ],
)
def test_a_text_file_past_a_limit_is_refused_unread(tmp_path, command, size, limit):
    with (tmp_path / "huge").open("wb") as file:
        file.write((b"P " * 20_000 + b"\n") * 40)
        file.truncate(size)  # with zeros, which would be refused as binary if they were read
    assert f"too large: the limit for {limit}" in run(*command.split(), "huge", cwd=tmp_path).stderr
