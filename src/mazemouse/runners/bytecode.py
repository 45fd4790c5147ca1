"""Runs in Pyodide while a page is made: only that Python can compile for itself."""

import py_compile
import sys
import zipfile
from pathlib import Path

TIMELESS = py_compile.PycInvalidationMode.UNCHECKED_HASH


def save(folder: str, path: str) -> None:
    """Zip the bytecode of each module that has been loaded from the folder, named as its source."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {str(spec.origin) for spec in specs if spec}
    with zipfile.ZipFile(path, "w") as bytecode:
        for source in origins:
            if source.startswith(folder) and source.endswith(".py"):
                py_compile.compile(source, "/next.pyc", doraise=True, invalidation_mode=TIMELESS)
                bytecode.write("/next.pyc", Path(source).relative_to(folder))
