"""A runner that is safe on every system: Python as WebAssembly, under Deno with no permissions.

Python takes two seconds to start there, so it is started once and its memory is saved.
"""

import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazemouse.core.cache import cache_folder
from mazemouse.runners import packing, supplies
from mazemouse.runners.confine import MOST_MEMORY
from mazemouse.runners.process import ChildProcess

PROTECTION = (
    "Students' code runs as WebAssembly under Deno, which lets it read none of your files, "
    "write no file, start no program and use no network."
)
IMAGE_FILES = ["modules.bin", "memory.bin", "notes.zip"]
WASM_PAGE = 2**16
V8_FLAGS = [
    f"--wasm-max-mem-pages={MOST_MEMORY // WASM_PAGE}",
    "--liftoff-only",  # a check is over before optimising the WebAssembly would pay
    "--no-wasm-inlining",  # or every call is counted, for an optimiser that never runs
    "--no-turbofan",  # nor would either of JavaScript's optimisers pay
    "--no-maglev",
    "--wasm-num-compilation-tasks=0",  # the other cores have students of their own
    "--single-threaded-gc",
]
V8_OPTION = f"--v8-flags={','.join(V8_FLAGS)}"


class DenoProcess(ChildProcess):
    most_memory = 2 * MOST_MEMORY  # Deno's own comes on top of Python's

    def __init__(self, command: list[str], image: Path) -> None:
        super().__init__()
        self._command = command
        self._image = image

    def command(self) -> list[str]:
        return self._command

    def working_folder(self, scratch: Path) -> Path:
        return cache_folder()

    def environment(self, scratch: Path) -> dict[str, str]:
        return super().environment(scratch) | supplies.deno_settings(scratch)

    def furnish(self, scratch: Path) -> None:
        """Without its notes on Pyodide's scripts, Deno takes half as long again to start."""
        with zipfile.ZipFile(self._image / "notes.zip") as notes:
            notes.extractall(scratch)


def deno_runner() -> Callable[[], DenoProcess]:
    """Fetches what is needed, once. Raises `MazeError` if it cannot be had."""
    modules = packing.packed(packing.common_modules())

    def make(workshop: Path) -> Path:
        (workshop / "modules.bin").write_bytes(modules)
        packing.run_in_deno("save", workshop, "mazemouse.runners.wasm_child", V8_OPTION)
        with zipfile.ZipFile(workshop / "notes.zip", "w") as notes:
            for file in workshop.glob("deno/*"):
                notes.write(file, file.name)
        return workshop

    image = supplies.supply("Sandbox", packing.version_of(modules), IMAGE_FILES, make)
    return partial(DenoProcess, packing.deno_command("serve", image, V8_OPTION), image)
