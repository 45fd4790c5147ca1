import errno

import pytest

from mazemouse import MazeError
from mazemouse.core.files import replacing


@pytest.mark.parametrize(
    ("trouble", "seen"),
    [(OSError(errno.ENOSPC, "No space"), MazeError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_whole_and_nothing_else(tmp_path, trouble, seen):
    file = tmp_path / "maze.txt"
    file.write_text("old")
    with pytest.raises(seen), replacing(file) as stream:
        stream.write(b"half")
        raise trouble
    assert file.read_text() == "old"
    assert list(tmp_path.iterdir()) == [file]
