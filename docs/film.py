"""Films the real window, off screen, for the README."""

import os
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from mazemouse.drawing.themes import MARKED
from mazemouse.generators.recipe import Recipe
from mazemouse.player.setup import Setup
from mazemouse.views.window.app import window_for

os.environ["QT_QPA_PLATFORM"] = "offscreen"
application = QApplication(["film", "-style", "Fusion"])
window = window_for(Setup.made_from(Recipe.of(seed=5, solvable=True)))
window.resize(1040, 600)
window.show()
window.press("code")
player = window.session.player
frames = []
for step in range(player.steps + 1):
    player.seek(step)
    player.playing = not player.at_end
    window.refresh()
    player.playing = False  # the button says Pause, but the clock must not move it on
    for _ in range(3):  # each round lays out one more level of widgets
        application.processEvents()
    frames.append(ImageQt.fromqpixmap(window.grab()).convert("RGB"))

sample = frames[-1].copy()
sample.paste(MARKED, (0, 0, 100, 100))  # too rare a colour to be chosen otherwise
colours = sample.quantize(128, Image.Quantize.FASTOCTREE)
first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
pauses = [160] * len(rest) + [2500]
first.save(
    Path(__file__).with_name("window.gif"),
    save_all=True,
    append_images=rest,
    duration=pauses,
    loop=0,
)
