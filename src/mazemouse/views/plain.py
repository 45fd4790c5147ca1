"""The view for when there is no window and no terminal: the finished search, printed."""

import sys

from mazemouse.core.words import counted, harmless
from mazemouse.engine.grid import LETTER_OF
from mazemouse.player.scene import Scene
from mazemouse.views.letters import is_printable, print_letters, too_large


def print_finished(scene: Scene) -> None:
    print(scene.title, file=sys.stderr)
    for lane in scene.lanes():
        for step in range(lane.recording.steps + 1 if scene.code else 0):
            lane.seek(step)
            for line in lane.told.printed.splitlines():
                print(f"step {step}: {harmless(line)}")
        lane.seek(lane.recording.steps)
        if is_printable(scene.maze.size):
            print_letters(LETTER_OF[lane.picture()])
        else:
            print(too_large(scene.maze.size))
        print(harmless(lane.ending))
        print(f"{lane.lesson.title} took {counted(lane.step, 'step')}.")
