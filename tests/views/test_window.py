import random
import time
from concurrent.futures import CancelledError

import numpy as np
import pytest
from clicking import CONTROL, LEFT, SMALL, Answer, Key, User, answering, naming
from PIL import ImageColor, ImageQt
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidgetItem
from seeing import MAZE, PRINTED_LINES, printing_student
from shiboken6 import Shiboken
from support import CORPUS, ROOT, DictModel

import mazemouse
from mazemouse import Location, generate, load, parse
from mazemouse.drawing.themes import LIGHT, MARKED
from mazemouse.generators.recipe import Recipe
from mazemouse.player.guests import StudentFile
from mazemouse.player.setup import Setup
from mazemouse.replay.lesson import Caption
from mazemouse.views.window.main_window import MainWindow


def test_start_turns_into_pause_and_the_search_ends_with_its_messages(user_of, qtbot):
    user = user_of()
    start, speed = user.window.controls.buttons["toggle"], user.window.controls.speed
    assert (speed.minimum(), speed.value(), speed.maximum()) == (0, 300, 600)
    user.player._clock = lambda: 0.0  # or a slow machine would find the search over
    user.click("toggle")
    assert start.text() == "Pause"
    for _ in range(3):
        QTest.mouseClick(speed, LEFT, pos=QPoint(speed.width() - 2, speed.height() // 2))
    assert user.player.delay < 300
    user.player._clock = time.monotonic
    qtbot.waitUntil(lambda: user.banner == "Mouse found an exit!")
    assert start.text() == "Start"
    user.click("toggle")
    assert user.banner == "You need to create a new maze."
    user.click("new")
    assert (user.banner, user.maze.size, user.player.step) == ("", (20, 20), 0)
    assert f"seed {user.maze.seed}" in user.window.banner.title.text()


def test_keys_and_the_timeline_travel_in_time(user_of):
    user = user_of(parse("X W P P M"))
    for key, step in [
        (Key.Key_Right, 1),
        (Key.Key_D, 3),
        (Key.Key_Left, 2),
        (Key.Key_Home, 0),
        (Key.Key_End, 5),
    ]:
        user.key(key)
        assert user.player.step == step
    assert user.banner == "Mouse could not find an exit."
    timeline = user.window.controls.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.width() * 0.4), 5))
    assert (
        user.window.views[0].sentence.text()
        == "West is open, so the mouse goes west and pushes [0, 3]."
    )
    user.player._clock = lambda: 0.0
    user.key(Key.Key_Space)
    assert user.player.playing


def test_cells_are_drawn_in_the_classic_colours_at_any_size(user_of):
    user = user_of()
    for size in ((640, 420), (1920, 1080)):
        user.window.resize(*size)
        image = user.window.canvas.grab().toImage()
        colours = [image.pixelColor(user.point(1, c)).getRgb()[:3] for c in (0, 1)]
        assert colours == [(89, 51, 1), (255, 243, 211)]
        assert user.window.size().toTuple() == size


def test_pointing_at_the_stack_lights_its_cell_and_the_code_follows_the_step(user_of):
    user = user_of()
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_P):
        user.key(key)
    view = user.window.views[0]
    assert user.rows == ["top [0, 2]", "[0, 3]", "[0, 3] sentinel"]
    QTest.mouseMove(view.memory.viewport(), user.point_at_entry(0))
    assert view.canvas.lit == (0, 2)
    image = view.code.viewport().grab().toImage()
    blocks = [QTextCursor(view.code.document().findBlockByNumber(line)) for line in range(10)]
    behind = [image.pixelColor(1, view.code.cursorRect(each).center().y()) for each in blocks]
    assert [n for n, colour in enumerate(behind, 1) if colour == LIGHT.mark] == [1, 4, 5, 6]
    user.key(Key.Key_R)
    assert user.rows[0] == "top explore([0, 1])"
    assert view.code.toPlainText().startswith("explore(here):")


def test_an_emptied_queue_shows_only_what_was_taken(user_of):
    user = user_of(Setup.of_maze(parse("X W M"), search="bfs"))
    assert not user.window.controls.buttons["end"].icon().isNull()
    user.click("end")
    assert user.rows == ["[0, 2] taken"]


def test_two_searches_share_one_timeline(user_of):
    user = user_of()
    for key in (Key.Key_C, Key.Key_End):
        user.key(key)
    assert [view.figures.text().split() for view in user.window.views] == [
        ["steps", "3", "visited", "3", "most", "held", "3", "route", "3"],
        ["steps", "4", "visited", "4", "most", "held", "2", "route", "3"],
    ]


def test_the_new_maze_panel_makes_a_maze_to_watch_and_then_search(user_of):
    def fill_in(panel):
        QTest.keyClicks(panel.generator, "Prim")
        QTest.keyClicks(panel.seed, "7")
        QTest.keyClick(panel.carving, Key.Key_Space)
        QTest.keyClick(panel.seed, Key.Key_Return)

    user = user_of()
    user.will(fill_in)
    user.key(Key.Key_N, CONTROL)
    user.key(Key.Key_End)
    assert (user.maze, user.banner) == (generate("prim", seed=7), "The maze is finished.")
    user.key(Key.Key_Space)
    assert (user.player.playing, user.player.replays[0].lesson.title) == (True, "Backtracking")


def test_drawing_can_be_undone_and_is_never_lost_unasked(user_of, tmp_path):
    user = user_of()
    user.key(Key.Key_E)
    user.drag((2, 0), (2, 2))
    user.drag((1, 0))
    user.drag((0, 3), (2, 3))
    user.drag((0, 0), (1, 2))
    drawn = parse("P P P P\nP P X P\nW W W M")
    assert user.maze == drawn
    for _ in range(4):
        user.key(Key.Key_Z, CONTROL)
    assert (user.maze, user.window.isWindowModified()) == (SMALL, False)
    for _ in range(4):
        user.key(Key.Key_Y, CONTROL)
    for leaving in (Key.Key_N, Key.Key_1, Key.Key_Q):
        user.will(answering(Answer.Cancel))
        user.key(leaving)
        assert (user.maze, user.window.isVisible()) == (drawn, True)
    user.will(answering(Answer.Save), naming(tmp_path / "mine"))
    user.key(Key.Key_N)
    assert (load(tmp_path / "mine.txt"), user.maze.size) == (drawn, (20, 20))


def test_the_maze_keeps_still_while_a_drawing_is_being_recorded(user_of, monkeypatch):
    user = user_of()
    user.key(Key.Key_P)
    corner = user.point(0, 0)
    monkeypatch.setattr(user.window.session, "change", lambda make: None)
    user.key(Key.Key_E)
    user.drag((2, 0))
    assert (user.player.replays, user.maze.walls[2, 0], user.point(0, 0)) == ([], True, corner)


def test_the_keyboard_alone_can_draw(user_of):
    user = user_of()
    user.key(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    user.key(Key.Key_M)
    user.key(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    user.key(Key.Key_W)
    assert user.maze == parse("X P P P\nW P W M\nP P P W")


def test_a_dropped_file_with_two_readings_is_asked_about(user_of, qtbot, tmp_path):
    def answer(dialog):
        QTest.keyClicks(dialog.fields["wall"], "0")
        dialog.accept()

    (tmp_path / "m.csv").write_text("S,1\n0,F")
    user, data = user_of(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "m.csv")])
    user.will(answer)
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, CONTROL))
    qtbot.waitUntil(lambda: user.maze == parse("M P\nW X"), timeout=20_000)


def test_export_writes_the_present_step(user_of, tmp_path):
    user = user_of()
    user.will(naming(tmp_path / "step.svg"))
    user.key(Key.Key_E, CONTROL)
    assert (load(tmp_path / "step.svg"), user.banner) == (SMALL, "Wrote step.svg.")
    timeline = user.window.controls.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.width() - 1, 5))
    assert user.banner == "Mouse found an exit!"


def test_saving_again_offers_the_same_file(user_of, tmp_path):
    user = user_of()
    for answer in (naming(tmp_path / "unit.1.txt"), lambda dialog: dialog.accept()):
        (tmp_path / "unit.1.txt").unlink(missing_ok=True)
        user.will(answer)
        user.key(Key.Key_S, CONTROL)
        assert [file.name for file in tmp_path.iterdir()] == ["unit.1.txt"]


def test_zoom_follows_the_mouse_until_the_user_pans(user_of):
    user = user_of(generate("backtracker", 101, seed=1))
    view = user.window.canvas.view
    for key in [*[Key.Key_Plus] * 5, Key.Key_End]:
        user.key(key)
    rows, columns = view.visible()
    assert (user.maze.exits[0].row in rows, 1 in columns, len(rows) < 30) == (True, True, True)
    user.key(Key.Key_Right, CONTROL)
    assert 1 not in view.visible()[1]
    user.key(Key.Key_0)
    assert view.visible() == (range(101), range(101))


def test_long_work_shows_progress_and_can_be_cancelled(user_of):
    hopeless = Recipe.of(size=2000, walls=0.9, solvable=True)
    user = user_of(Setup(SMALL, "small", hopeless))
    user.key(Key.Key_N, wait=False)
    job = user.window.session.job
    assert user.window.banner.bar.isVisible()
    QTest.mouseClick(user.window.banner.cancel, LEFT)
    assert (user.window.banner.bar.isVisible(), user.maze) == (False, SMALL)
    assert isinstance(job.exception(30), CancelledError)


def test_pyside_holds_no_place_that_the_code_panel_will_leave(user_of):
    """It would hand that back in place of an event, once in a few hundred runs."""
    view = user_of().view
    places = [each for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem)]
    widgets = [place.widget() for place in places]
    assert view.canvas in widgets
    assert view.code.parentWidget() not in widgets


def test_any_key_works_at_any_moment(user_of):
    user, choose = (
        user_of(Setup.made_from(Recipe.of("wilson", 9, seed=1), carving=True)),
        random.Random(1),
    )
    keys = [Key.Key_Space, Key.Key_Right, Key.Key_Left, Key.Key_End, Key.Key_Home, Key.Key_Escape]
    for _ in range(250):
        user.key(choose.choice([*keys, *"ndscprtfeg+-0123456"]), wait=False)
        assert not user.window.grab().isNull()


def test_a_students_search_stops_at_its_fault_and_reloads_when_saved(user_of, qtbot, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text((CORPUS / "wrong" / "pops-twice__debug_print.txt").read_text())
    user = user_of(Setup.of_maze(parse("X W P P P M"), code=StudentFile(file)))
    assert user.view.printed.toPlainText().startswith("step 1: going to [0, 4]\n")
    user.key(Key.Key_End)
    assert (user.player.step, "One pop too many" in user.banner, "Rule 1" in user.banner) == (
        4,
        True,
        True,
    )
    assert user.view.canvas.names
    user.key(Key.Key_A)
    assert (user.banner, user.view.canvas.names) == ("This is how that step should go.", {})
    user.key(Key.Key_A)
    assert "One pop too many" in user.banner
    file.write_text((ROOT / "examples" / "recursion.py").read_text())
    qtbot.waitUntil(lambda: user.banner == "Mouse could not find an exit.", timeout=30_000)


def test_a_model_that_keeps_its_cells_in_a_dict_plays_unchanged(qtbot, monkeypatch):
    seen = []

    def use(_):
        (window,) = (
            w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
        )
        user = User(qtbot, window)
        for key in (Key.Key_End, Key.Key_N, Key.Key_C, Key.Key_End):
            user.key(key)
            seen.append((user.banner, user.rows))
        window.close()

    monkeypatch.setattr(QApplication, "exec", use)
    mazemouse.play(DictModel())
    at_the_end, at_first = (
        ("Mouse found an exit!", ["top [0, 2]", "[0, 3]", "[0, 3]"]),
        ("", ["top [0, 3]"]),
    )
    assert seen == [at_the_end, at_first, at_first, at_the_end]


@pytest.mark.parametrize("key", [Key.Key_N, Key.Key_4, Key.Key_E], ids=["new", "example", "done"])
def test_a_drag_ends_when_the_maze_or_the_editing_does(user_of, key):
    user = user_of(generate(size=(9, 30), seed=1))
    canvas = user.window.canvas
    user.key(Key.Key_E)
    QTest.mousePress(canvas, LEFT, pos=user.point(8, 28))
    user.key(key)
    maze = user.maze
    QTest.mouseMove(canvas, user.point(maze.size[0] - 1, 1))
    canvas.grab()
    QTest.mouseRelease(canvas, LEFT, pos=user.point(0, 0))
    assert (user.maze, user.window.isWindowModified()) == (maze, False)


def test_a_clicker_steps_and_help_has_the_keys_and_the_legend(user_of):
    user = user_of()
    for key in (Key.Key_PageDown, Key.Key_PageDown, Key.Key_PageUp, Key.Key_F1):
        user.key(key)
    assert user.player.step == 1
    dialog = QApplication.activeModalWidget()
    texts = [label.text() for label in dialog.findChildren(QLabel)]
    assert {"<b>Right, PgDown</b>", "Step forward", "Where next?", "track: dead end"} <= set(texts)
    assert dialog.height() < 700
    dialog.reject()


def test_comparing_with_the_code_on_keeps_everything_readable_on_a_projector(user_of):
    user = user_of(Setup.of_maze(MAZE, rival="astar"))
    user.window.resize(1280, 720)
    user.key(Key.Key_P)
    user.window.do(lambda: user.player.seek(88))
    user.wait()
    for view in user.window.views:
        assert view.memory.isVisible()
        assert view.canvas.view.side >= 15
        assert view.code.font().pixelSize() >= 13
        assert view.code.verticalScrollBar().maximum() == 0
        assert view.code.horizontalScrollBar().maximum() == 0
        assert view.sentence.heightForWidth(view.sentence.width()) <= view.sentence.height()


def test_the_stack_piles_up_scrolls_to_its_sentinel_and_keeps_its_top_in_view(user_of):
    user = user_of(generate("backtracker", 151, seed=1))
    bar = user.view.memory.verticalScrollBar()
    floor = user.point_at_entry(0).y()
    user.key(Key.Key_Right)
    assert user.point_at_entry(0).y() < user.point_at_entry(1).y() == floor
    user.key(Key.Key_End)
    assert (len(user.rows), user.rows[-1][-8:]) == (user.player.replays[0].depth, "sentinel")
    bar.setValue(bar.maximum())
    user.key(Key.Key_Left)
    assert bar.value() == 0


@pytest.mark.parametrize("marked", [(1, 1), (-1, 2), (3, 0), (1, -1), (2, 9)], ids=str)
def test_the_marked_cell_is_ringed_even_off_the_grid(user_of, marked):
    user = user_of()
    replay = user.player.replays[0]
    caption = Caption("Here.", marked=Location(*marked))
    replay.lesson = replay.lesson._replace(tell=lambda now: caption)
    user.window.refresh()
    canvas = user.window.canvas
    pixels = np.asarray(ImageQt.fromqpixmap(canvas.grab()).convert("RGB"))
    y, x = np.argwhere((pixels == ImageColor.getrgb(MARKED)).all(axis=2)).mean(axis=0)
    corner, side = user.point_of(0, 0), canvas.view.side
    assert ((y - corner.y()) // side, (x - corner.x()) // side) == replay.marked


def test_all_that_a_student_prints_can_be_read_with_the_code_off(user_of, tmp_path):
    user = user_of(Setup.of_maze(SMALL, code=StudentFile(printing_student(tmp_path))))
    user.key(Key.Key_P)
    user.key(Key.Key_Right)
    printed = user.view.printed
    assert printed.isVisible()
    assert all(f"step 1: {line}\n" in printed.toPlainText() for line in PRINTED_LINES)
    assert printed.verticalScrollBar().maximum() > 0 == printed.horizontalScrollBar().maximum()
