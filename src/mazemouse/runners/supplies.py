"""Other people's programs, fetched once into the user's cache: Pyodide, NumPy and CodeMirror.

Deno and pip do the fetching, so the machine's own npm and pip settings hold, and each download is
checked against its registry's digest. What is kept is checked again whenever it is used.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from mazemouse.core import progress
from mazemouse.core.cache import cache_folder
from mazemouse.core.errors import MazeError
from mazemouse.core.files import explaining

PYODIDE = "314.0.8"
PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]

NUMPY = "2.6.0"
WASM_PYTHON = "3.14"
WASM_PLATFORM = "pyemscripten_2026_0_wasm32"

EDITOR = {
    "@codemirror/commands": "6.11.2",
    "@codemirror/lang-python": "6.2.1",
    "@codemirror/language": "6.13.2",
    "@codemirror/state": "6.7.6",
    "@codemirror/view": "6.45.0",
    "@lezer/highlight": "1.2.5",
}

DIGESTS = "digests"
UNUSED_SECONDS = 30 * 24 * 3600


def deno() -> str:
    """The Deno program. Its makers have no wheel for some systems, such as Windows on Arm."""
    try:
        from deno import find_deno_bin
    except ImportError:
        if installed := shutil.which("deno"):
            return installed
        raise MazeError(
            "This needs Deno, which pip cannot install on this system. "
            "Install it from deno.com, and try again."
        ) from None
    return find_deno_bin()


def deno_settings(own_folder: Path) -> dict[str, str]:
    """Variables that keep Deno quiet, and its own files in a folder of our choice."""
    return {"DENO_DIR": str(own_folder), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}


def pyodide() -> Path:
    """A folder that holds PYODIDE_FILES: Python, compiled to WebAssembly."""

    def fetch(workshop: Path) -> Path:
        _install({"pyodide": PYODIDE}, workshop)
        return workshop / "node_modules" / "pyodide"

    return supply("Pyodide", PYODIDE, PYODIDE_FILES, fetch)


def numpy_wheel() -> Path:
    """NumPy's own wheel for that Python."""

    def fetch(workshop: Path) -> Path:
        pip = [sys.executable, "-m", "pip", "download", "--no-input", "--no-deps"]
        target = ["--platform", WASM_PLATFORM, "--python-version", WASM_PYTHON]
        _call([*pip, *target, "--dest", ".", f"numpy=={NUMPY}"], workshop)
        (wheel,) = workshop.glob("*.whl")
        wheel.rename(workshop / "numpy.whl")
        return workshop

    return supply("NumPy", f"{NUMPY}-{WASM_PLATFORM}", ["numpy.whl"], fetch) / "numpy.whl"


def codemirror() -> Path:
    """A folder that holds the editor as one module, codemirror.js, and its licences.txt."""

    def fetch(workshop: Path) -> Path:
        _install(EDITOR, workshop)
        exports = [f'export * from "{package}";' for package in EDITOR]
        (workshop / "all.js").write_text("\n".join(exports))
        bundle = [deno(), "bundle", "--no-lock", "--platform=browser", "--minify"]
        _call([*bundle, "--output=codemirror.js", "all.js"], workshop)
        licences = {file.read_bytes() for file in workshop.glob("node_modules/**/LICENSE")}
        (workshop / "licences.txt").write_bytes(b"\n".join(sorted(licences)))
        return workshop

    version = sha256(json.dumps(EDITOR).encode()).hexdigest()[:8]
    return supply("CodeMirror", version, ["codemirror.js", "licences.txt"], fetch)


def supply(name: str, version: str, files: list[str], fetch: Callable[[Path], Path]) -> Path:
    """The cached folder of these files. `fetch` makes them, and says in which folder they lie.

    The folder appears whole, by one rename, so that two processes may fetch it at once.
    """
    cache = cache_folder()
    folder = cache / f"{name.lower()}-{version}"
    if not _is_whole(folder, files):
        with (
            explaining("write", cache),
            tempfile.TemporaryDirectory(dir=cache, ignore_cleanup_errors=True) as workshop,
        ):
            fetched = _waiting_for(name, lambda: fetch(Path(workshop)))
            draft = Path(workshop) / "draft"
            draft.mkdir()
            for file in files:
                shutil.copyfile(fetched / file, draft / file)
            (draft / DIGESTS).write_bytes(_digests(fetched, files))
            if not _is_whole(folder, files):
                shutil.rmtree(folder, ignore_errors=True)
            try:
                draft.rename(folder)
            except OSError:
                if not _is_whole(folder, files):
                    raise
    _remove_unused_versions(name, folder)
    return folder


def _digests(folder: Path, files: list[str]) -> bytes:
    return b"".join(sha256((folder / file).read_bytes()).digest() for file in files)


def _is_whole(folder: Path, files: list[str]) -> bool:
    """A full disk, a crash or a cleaner of caches may have been at it."""
    try:
        return (folder / DIGESTS).read_bytes() == _digests(folder, files)
    except OSError:
        return False


def _remove_unused_versions(name: str, in_use: Path) -> None:
    """They take up to 50 MB each. One that was used lately may be another install's."""
    with suppress(OSError):
        os.utime(in_use)
        for folder in in_use.parent.glob(f"{name.lower()}-*"):
            if time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                shutil.rmtree(folder)


def _waiting_for(name: str, fetch: Callable[[], Path]) -> Path:
    with ThreadPoolExecutor(1) as pool:
        fetching = pool.submit(fetch)
        while not fetching.done():
            progress.report(f"Setting up {name} (only this once)", 0)
            wait([fetching], timeout=0.1)
    try:
        return fetching.result()
    except subprocess.CalledProcessError as failure:
        complaints = [line for line in failure.stdout.splitlines() if "error" in line.lower()]
        reason = f" ({complaints[-1].strip()[:200]})" if complaints else ""
        raise MazeError(
            f"Cannot download {name}, which is needed only once. "
            f"Check that this computer is online, and try again.{reason}"
        ) from None


def _install(packages: dict[str, str], workshop: Path) -> None:
    (workshop / "package.json").write_text(json.dumps({"dependencies": packages}))
    layout = ["--node-modules-dir=manual", "--node-modules-linker=hoisted"]
    _call([deno(), "install", "--no-lock", *layout], workshop)


def _call(command: list[str], workshop: Path) -> None:
    environment = {
        "DENO_TLS_CA_STORE": "system,mozilla",  # a school's proxy has its own certificate
        **os.environ,
        **deno_settings(workshop / "deno"),
    }
    subprocess.run(
        command,
        cwd=workshop,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=True,
    )
