"""Writes the zip that Gradescope takes: its two scripts, and this package."""

import stat
import zipfile
from pathlib import Path

import mazemouse
from mazemouse.core.files import replacing
from mazemouse.core.targets import signed

AUTOGRADER = signed("an autograder from mazemouse", rb"\APK.*mazemouse autograder\Z")
REQUIREMENTS = [
    "charset-normalizer>=3.4",
    "deno>=2.9,<2.10",
    "jinja2>=3.1",
    "natsort>=8.4",
    "numpy>=2.0",
    "pathvalidate>=3.2",
    "platformdirs>=4.2",
    "psutil>=6",
]
"""Of our dependencies, those that grading one student uses."""
SCRIPTS = Path(__file__).with_name("scripts")


def write_autograder(path: Path, exercise: str, points: float) -> None:
    with replacing(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        archive.comment = b"mazemouse autograder"
        for name in ("setup.sh", "run_autograder"):
            script = (SCRIPTS / name).read_text(encoding="utf-8")  # with Unix's line ends
            script = script.replace("@EXERCISE@", exercise).replace("@POINTS@", repr(points))
            _add(archive, name, script.encode(), mode=0o755)
        _add(archive, "requirements.txt", "\n".join(REQUIREMENTS).encode())
        package = Path(mazemouse.__file__).parent
        for file in sorted(package.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                _add(archive, file.relative_to(package.parent).as_posix(), file.read_bytes())


def _add(archive: zipfile.ZipFile, name: str, data: bytes, mode: int = 0o644) -> None:
    member = zipfile.ZipInfo(name)
    member.create_system = 3  # Unix, so that the mode counts in a zip that was made on Windows
    member.external_attr = (stat.S_IFREG | mode) << 16
    archive.writestr(member, data, zipfile.ZIP_DEFLATED)
