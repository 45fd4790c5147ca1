"""What a user waits for: whole processes, with Numba's cache empty and then filled."""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from PIL import Image

import mazemouse
from benchmarks.timing import COMMAND, at_most, process, shown

TITLE = "Whole commands"
COLUMNS = ["command", "cold cache", "warm cache", "target"]

FIRST_PICTURE = """
import os
from mazemouse.views import display
opens = display.Display.opens
def then_watch(self):  # so that Qt is imported when the product imports it, and no sooner
    answer = opens(self)
    from mazemouse.views.window.canvas import Canvas
    paint = Canvas.paintEvent
    Canvas.paintEvent = lambda canvas, event: (paint(canvas, event), os._exit(7))
    return answer
display.Display.opens = then_watch
from mazemouse.cli.main import main
main()
"""
PEER_SOLVE = """
import nano_astar, numpy, PIL.Image
walls = (~numpy.asarray(PIL.Image.open("large.png"))).astype(numpy.uint8)
assert nano_astar.astar(walls, {}, {}, heuristic="manhattan", diagonal=False)
"""


def rows(options):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        large = mazemouse.generate("backtracker", 2001, seed=101)
        Image.fromarray(~large.walls).save(folder / "large.png")
        (folder / "classic.txt").write_text(str(mazemouse.generate(seed=5, solvable=True)))

        def times(command, status=0):
            cache = tempfile.mkdtemp(dir=folder)
            environment = os.environ | {"NUMBA_CACHE_DIR": cache, "QT_QPA_PLATFORM": "offscreen"}
            cold, *warm = (
                process(command, [status], cwd=folder, env=environment)[0] for _ in range(6)
            )
            return cold, median(warm)

        def row(label, command, target=None, status=0):
            cold, warm = times(command, status)
            return label, shown(cold), *at_most(warm, target)

        def ours(line, target=None):
            return row(f"`{line}`", [*COMMAND, *line.split()], target)

        _, numpy = times([sys.executable, "-c", "import numpy"])
        yield '`python -c "import numpy"`', "", shown(numpy), ""
        yield ours("--help")
        yield ours("solve classic.txt", 3 * numpy)
        yield row(
            "the window's first picture", [sys.executable, "-c", FIRST_PICTURE], 0.7, status=7
        )
        yield ours("solve large.png --search bfs")
        peer = PEER_SOLVE.format(tuple(large.start), tuple(large.exits[0]))
        yield row(
            "the same 2001 x 2001 PNG with Pillow and nano-astar", [sys.executable, "-c", peer]
        )
        for line in (
            "new",
            "new --generator backtracker --size 2001 -o new.png",
            "trials --count 100000",
            "export classic.txt -o out.png",
            "export classic.txt -o out.gif",
            "export classic.txt -o out.html",
            "worksheet --count 30 -o out.pdf",
        ):
            yield ours(line)
        yield (
            "`exercise stack`",
            "",
            shown(process([*COMMAND, "exercise", "stack"], cwd=folder)[0]),
            "",
        )
