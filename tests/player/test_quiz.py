import pytest
from clicking import LEFT, Key
from hypothesis import given
from PySide6.QtTest import QTest
from support import DictModel, mazes

from mazemouse import Location, MazeError, MazeModel, Status, parse
from mazemouse.player.gallery import parse_short
from mazemouse.player.player import Player
from mazemouse.player.replays import search_replay
from mazemouse.player.setup import Setup


def guessing(maze, search="backtrack"):
    player = Player()
    player.load([search_replay(maze, search)])
    player.toggle_quiz()
    return player


def guess(player, row, column):
    """Gives the reason, if the guess was wrong."""
    player.answer(lambda quiz: quiz.guess(Location(row, column)))
    return player.quiz.miss and player.quiz.miss.reason


@given(mazes(side=6))
def test_the_right_guess_is_where_the_classic_model_goes(maze):
    player, model, status = guessing(maze), MazeModel(maze), Status.SEARCHING
    while status is Status.SEARCHING:
        here = model.mouse_loc
        status = model.search_maze()
        answers = [model.mouse_loc]
        if status is Status.EXIT_FOUND:  # it stays, and looks at the exit
            answers.append(next(loc for loc in here.neighbours() if loc in maze.exits))
        assert all(guess(player, *loc) for loc in (here, *here.neighbours()) if loc not in answers)
        assert not guess(player, *answers[player.step % len(answers)])
    assert player.message.endswith(f"Right first time: 0 of {player.steps}.")


def test_each_wrong_guess_gets_its_own_reason():
    player = guessing(parse_short("XWPW/WPMP"))
    assert guess(player, 2, 2) == "South is off the grid."
    assert guess(player, 0, 2).startswith("North is open, but the mouse takes the first way")
    assert guess(player, 0, 0).startswith("The mouse moves one cell at a time")
    assert guess(player, 1, 2).startswith("The mouse stays put only when")
    assert not guess(player, 1, 1)
    assert guess(player, 1, 0) == "West is a wall."
    assert not guess(player, 1, 2)
    assert guess(player, 1, 1) == (
        "West is a track. The mouse steps onto a track only to back up, when no way is open."
    )


def test_a_queues_reasons_say_what_the_cell_is():
    player = guessing(parse_short("XWPW/PPMP"), "bfs")
    player.answer(lambda quiz: quiz.choose())
    assert player.step == 1
    assert "not at the front" in guess(player, 0, 2)
    assert "taken already" in guess(player, 1, 2)
    assert "not in the queue" in guess(player, 1, 0)
    assert "never queued" in guess(player, 0, 0)


def test_nothing_to_come_can_be_seen_and_a_step_scores_only_once():
    player = guessing(parse("X P P P M"))
    for peek in (player.to_end, player.to_dead_end, player.toggle, lambda: player.seek(3)):
        peek()
        assert (player.step, player.playing, player.last_known) == (0, False, 0)
    guess(player, 0, 3)
    player.back()
    guess(player, 0, 3)
    player.forward()  # shown, not guessed
    player.back()
    for column in (2, 1, 0):
        guess(player, 0, column)
    assert player.message == "Mouse found an exit! Right first time: 3 of 4."


def test_the_score_runs_and_is_told_on_leaving():
    player = guessing(parse("X P P P M"))
    guess(player, 0, 3)
    assert player.message == "Right first time: 1 of 1."
    guess(player, 0, 0)
    player.toggle_quiz()
    assert player.message == "Right first time: 1 of 2."
    player.forward()
    assert player.message == ""


def test_in_the_window_an_entry_moves_the_cursor_and_a_double_click_is_one_guess(user_of):
    user = user_of(Setup.of_maze(parse("X P P P M"), search="bfs"))
    user.key(Key.Key_PageDown)
    user.key(Key.Key_G)
    QTest.mouseClick(user.view.memory.viewport(), LEFT, pos=user.point_at_entry(1))
    user.key(Key.Key_Return)
    canvas = user.window.canvas
    at = canvas.mapTo(user.window, user.point(0, 2))
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=at)
    assert (user.player.step, user.banner) == (3, "Right first time: 2 of 2.")


def test_a_quiz_goes_on_with_the_next_maze_but_not_with_a_guests_search():
    player = guessing(parse("X P M"))
    player.load([search_replay(parse("X P P M"), "astar")])
    assert player.quiz.replay is player.replays[0]
    player.load(Setup.of_model(DictModel()).replays())
    assert player.quiz is None
    with pytest.raises(MazeError, match="built-in searches"):
        player.toggle_quiz()
