"""Where machine code and downloads are kept. All of it can be made again."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """Made first, then resolved: the Microsoft Store's Python redirects it once it exists."""
    folder = user_cache_path("mazemouse", appauthor=False)
    with suppress(OSError):  # whoever needs to write there will say so
        folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()
