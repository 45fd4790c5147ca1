"""Makes a failing maze as small as it goes, while it still shows the same mistake."""

from collections.abc import Callable, Iterator

from mazemouse.checker.board import Board
from mazemouse.core.words import Cell


def weight(board: Board) -> tuple[int, int, int]:
    """Cells, then open cells, then rows: a wide maze is easier to read than a tall one."""
    return len(board.cells), sum(map(board.is_open, board.cells)), len(board.rows)


def shrink(board: Board, still_fails: Callable[[Board], bool]) -> Board:
    while smaller := next(filter(still_fails, _smaller(board)), None):
        board = smaller
    return board


def _smaller(board: Board) -> Iterator[Board]:
    """Boards that weigh less: without a row or a column, or with a path walled up."""
    cuts = [
        *_without_a_row(board),
        *(cut.transposed() for cut in _without_a_row(board.transposed())),
    ]
    yield from (cut for cut in cuts if "M" in cut.short and "X" in cut.short)
    if weight(turned := board.transposed()) < weight(board):
        yield turned
    paths = [loc for loc, cell in board.cells.items() if cell is Cell.PATH]
    yield from (board.put(loc, Cell.WALL) for loc in paths)
    if len(board.cells) <= 36:  # by now it is worth moving the exit or the mouse out of the way
        for cut in cuts:
            for gone, stays in ((Cell.EXIT, Cell.MOUSE), (Cell.MOUSE, Cell.EXIT)):
                if gone.value not in cut.short and stays.value in cut.short:
                    yield from (
                        cut.put(loc, gone) for loc, cell in cut.cells.items() if cell is not stays
                    )
        yield from (board.put(board.start, Cell.WALL).put(loc, Cell.MOUSE) for loc in paths)


def _without_a_row(board: Board) -> Iterator[Board]:
    for row in range(len(board.rows) if board.rows[1:] else 0):
        yield Board(board.rows[:row] + board.rows[row + 1 :])
