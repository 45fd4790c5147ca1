import gzip
import json

from support import ROOT

from mazemouse.runners import packing


def test_folders_go_in_whole_but_for_what_only_this_machine_can_use():
    modules = packing.common_modules()
    source = ROOT / "src"
    ours = [file for file in source.glob("mazemouse/**/*.*") if file.suffix != ".pyc"]
    assert {".py", ".txt", ".html"} <= {file.suffix for file in ours}
    for file in ours:
        assert modules[f"/modules/{file.relative_to(source).as_posix()}"] == file.read_bytes()
    listing = gzip.decompress(packing.library_archive(["markupsafe"])).partition(b"\n")[0]
    endings = {path.rpartition(".")[2] for path in json.loads(listing)}
    assert "py" in endings
    assert not endings & {"so", "pyd", "pyc"}
