"""What the child process gives up before a student's code runs. docs/sandbox.md has the table."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

MOST_MEMORY = 512 * 2**20
MOST_FILE_SIZE = 8 * 2**20
MOST_CPU_SECONDS = 300
THREAD_STACK = 64 * 2**20  # recursion through `any` or `map` uses the machine's own stack

SYSTEM_FOLDERS = ("/usr/lib", "/usr/lib64", "/usr/local/lib", "/lib", "/lib64", "/etc/ld.so.cache")
FORBIDDEN = {
    "start programs": (
        "subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn",
        "os.startfile", "os.kill", "_posixsubprocess.", "_winapi.", "webbrowser.",
    ),
    "use the network": ("socket.",),
    "reach into the system": (
        "ctypes.dlsym", "ctypes.call", "winreg.", "resource.", "gc.get_", "syslog.", "dbm.",
    ),
}  # fmt: skip
READS = {"os.listdir", "os.scandir", "os.getxattr", "os.listxattr"}
WRITES = {
    "os.remove", "os.rename", "os.mkdir", "os.rmdir", "os.link", "os.symlink", "os.truncate",
    "os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr",
    "sqlite3.connect",
}  # fmt: skip
TWO_PATHS = {"os.rename", "os.link", "os.symlink"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


class ForbiddenError(PermissionError):
    """The student's code tried something that it may not do."""


def confine(scratch: Path, libraries: Sequence[Path]) -> None:
    """From here on, only `scratch` can be written, and only it and `libraries` read."""
    _limit_resources()
    if _has_landlock():
        _landlock(scratch, libraries)
    audit(scratch, libraries)


def kernel_protection() -> str | None:
    """What the kernel holds a child process to on this machine, if it can hold it at all."""
    if not _has_landlock():
        return None
    import landlockpy

    with landlockpy.Ruleset() as rules:
        network = [kind for kind in ("TCP", "UDP") if kind in repr(rules.handled_net)]
    blocked = f", and blocks {' and '.join(network)}" if network else ""
    return (
        "The kernel (Landlock) keeps students' code from reading or writing your files and from "
        f"starting programs{blocked}. For the rest, Python's audit hook stops accidents and "
        "casual tries."
    )


def _has_landlock() -> bool:
    if sys.platform != "linux":
        return False
    import landlockpy

    try:
        return bool(landlockpy.supported())
    except OSError:  # a container's filter may refuse even the question
        return False


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    for limit, most in (
        (resource.RLIMIT_DATA, MOST_MEMORY + THREAD_STACK),
        (resource.RLIMIT_FSIZE, MOST_FILE_SIZE),
        (resource.RLIMIT_CPU, 2 * MOST_CPU_SECONDS),  # in case its guard has been killed too
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError):  # the limit is lower already, or macOS will not set it
            resource.setrlimit(limit, (most, most))


def _landlock(scratch: Path, libraries: Sequence[Path]) -> None:
    from landlockpy import AccessFS, Ruleset, Scope

    read = AccessFS.READ_FILE | AccessFS.READ_DIR
    change = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
    arrange = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        rules.allow_path(scratch, read | change | arrange)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | change)
        for path in (*libraries, *map(Path, SYSTEM_FOLDERS)):
            if path.exists():
                rules.allow_path(path, read if path.is_dir() else AccessFS.READ_FILE)
        rules.restrict()


def audit(scratch: Path, libraries: Sequence[Path]) -> None:
    """Have Python itself refuse, and say why. It stops accidents, but not a determined student."""
    writable = [scratch.resolve(), Path(os.devnull).resolve()]
    readable = [*writable, *(path.resolve() for path in libraries)]

    def need(path: Any, allowed: list[Path], verb: str) -> None:
        if not isinstance(path, int):  # a number is a file that is open already
            target = Path(os.fsdecode(path or ".")).resolve()
            if not any(map(target.is_relative_to, allowed)):
                raise ForbiddenError(f"{verb} files outside its own scratch folder")

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if flags & WRITING:
                need(path, writable, "write")
            else:
                need(path, readable, "read")
        elif event in READS:
            need(arguments[0], readable, "read")
        elif event in WRITES:
            need(arguments[0], writable, "write")
            if event in TWO_PATHS:
                need(arguments[1], writable, "write")
        else:
            for deed, events in FORBIDDEN.items():
                if event.startswith(events):
                    raise ForbiddenError(deed)

    if sys.platform == "win32":
        import ctypes  # noqa: F401  Its own import looks up a function, which the hook forbids.
    elif sys.platform != "emscripten":
        import _posixsubprocess

        # `multiprocessing` starts programs through this, which raises no event before Python 3.14.
        _posixsubprocess.fork_exec = lambda *_: sys.audit("subprocess.Popen")  # type: ignore[assignment]
    sys.addaudithook(hook)
