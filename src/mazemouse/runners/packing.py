"""Packs Python's files for Pyodide, whether it is to run under Deno or in a web page.

Every folder goes in whole, so no list says what is needed. archive.js unpacks the result.
"""

import gzip
import json
import os
import subprocess
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatch
from hashlib import sha256
from importlib.resources import files as folder_of
from pathlib import Path

from mazemouse.core.cache import cache_folder
from mazemouse.core.errors import MazeError
from mazemouse.runners import supplies

Files = dict[str, bytes]

SCRIPT = Path(__file__).with_name("deno.js")
UNPACKER = Path(__file__).with_name("archive.js")
MODULES = "/modules"
NEEDLESS = [
    *["*/__pycache__/*", "*/tests/*", "*.dist-info/*", "*.pyi", "*.pxd", "*.h", "*.a"],
    *["numpy/f2py/*", "numpy/fft/*", "numpy/polynomial/*", "numpy/testing/*"],
]
NOTHING_ELSE = ["--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"]


def page_archive(rehearsal: str) -> bytes:
    """All that a page needs to start Python, with NumPy and mazemouse.

    `rehearsal` names a module whose `rehearse()` does what the page will do. What that imports is
    packed as bytecode, which halves the time that each student waits for Python.
    """
    pyodide = supplies.pyodide()
    modules = common_modules() | _unzipped(pyodide / "python_stdlib.zip")

    def make(workshop: Path) -> Path:
        (workshop / "modules.bin").write_bytes(packed(modules))
        run_in_deno("compile", workshop, rehearsal)
        files = dict(modules)
        for source, bytecode in _unzipped(workshop / "bytecode.zip").items():
            del files[source]
            files[f"{source}c"] = bytecode
        for name in supplies.PYODIDE_FILES:
            files[name] = (pyodide / name).read_bytes()
        files["python_stdlib.zip"] = b""  # its modules are now files, like the others
        (workshop / "archive.gz").write_bytes(gzip.compress(packed(files), 7, mtime=0))
        return workshop

    version = version_of(rehearsal.encode() + packed(modules))
    return (supplies.supply("Python", version, ["archive.gz"], make) / "archive.gz").read_bytes()


def library_archive(libraries: Sequence[str]) -> bytes:
    """Libraries of pure Python, for a page that needs more."""
    return gzip.compress(packed(_files_of(libraries)), mtime=0)


def common_modules() -> Files:
    """What a student's code finds beside the standard library, wherever it runs."""
    return _unzipped(supplies.numpy_wheel()) | _files_of(["mazemouse"])


def _files_of(packages: Sequence[str]) -> Files:
    modules = {}
    for package in packages:
        folder = Path(str(folder_of(package)))
        for file in folder.rglob("*"):
            name = f"{package.replace('.', '/')}/{file.relative_to(folder).as_posix()}"
            is_for_this_machine = file.suffix in (".so", ".pyd")
            if file.is_file() and _is_needed(name) and not is_for_this_machine:
                modules[f"{MODULES}/{name}"] = file.read_bytes()
    return modules


def packed(files: Files) -> bytes:
    paths = sorted(files)
    sizes = {path: len(files[path]) for path in paths}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(files[path] for path in paths)])


def version_of(contents: bytes) -> str:
    return sha256(contents).hexdigest()[:16]


def deno_command(task: str, folder: Path, *options: str) -> list[str]:
    """For a task of deno.js, which may read only Pyodide and `folder`. Run it in the cache."""
    readable = [supplies.pyodide(), folder]
    allowed = ",".join(map(_in_cache, readable))
    permissions = [*NOTHING_ELSE, "--deny-import", f"--allow-read={allowed}"]
    script = [str(SCRIPT), task, *map(str, readable)]
    return [supplies.deno(), "run", "--quiet", *permissions, *options, *script]


def run_in_deno(task: str, workshop: Path, rehearsal: str, *options: str) -> None:
    """A task that rehearses, and leaves what it makes in the workshop."""
    command = deno_command(task, workshop, f"--allow-write={_in_cache(workshop)}", *options)
    done = subprocess.run(
        [*command, rehearsal],
        cwd=cache_folder(),
        env=os.environ | supplies.deno_settings(workshop / "deno"),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        said = done.stderr.strip().partition("\n")[0]
        details = ChildProcessError(done.stderr)
        raise MazeError(f"Deno could not start Python ({said[:200]}).") from details


def _in_cache(path: Path) -> str:
    """Deno splits a permission at every comma, and the name of a home folder may hold one."""
    return str(path.relative_to(cache_folder()))


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as zipped:
        names = [name for name in zipped.namelist() if not name.endswith("/")]
        return {f"{MODULES}/{name}": zipped.read(name) for name in names if _is_needed(name)}


def _is_needed(name: str) -> bool:
    return not any(fnmatch(name, pattern) for pattern in NEEDLESS)
