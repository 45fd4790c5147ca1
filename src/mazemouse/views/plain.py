"""The view for when there is no window and no terminal: the finished search, printed."""

import sys

from mazemouse.core.words import counted, harmless
from mazemouse.engine.grid import LETTER_OF
from mazemouse.player.setup import Setup
from mazemouse.views.letters import is_printable, print_letters, too_large
from mazemouse.views.listing import pages_of


def print_finished(setup: Setup) -> None:
    print(setup.title, file=sys.stderr)
    for replay in setup.replays():
        for page in pages_of(replay):
            sys.stdout.writelines(f"{line}\n" for line in page.lines)
        replay.seek(replay.recording.steps)
        if is_printable(setup.maze.size):
            print_letters(LETTER_OF[replay.picture()])
        else:
            print(too_large(setup.maze.size))
        print(harmless(replay.ending))
        print(f"{replay.lesson.title} took {counted(replay.step, 'step')}.")
