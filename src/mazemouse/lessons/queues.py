"""What searches with a queue share. They are told alike, because they differ only in its order."""

from mazemouse.core.events import Action
from mazemouse.core.words import Status, counted, listed
from mazemouse.engine.grid import EXIT, QUEUED, VISITED, WALL
from mazemouse.replay.lesson import Caption, Question, Questioner
from mazemouse.replay.replay import Replay


def tell_queue(now: Replay, why_taken: str) -> Caption:
    here = now.location(now.mouse)
    if now.step == 0:
        return Caption(f"The queue holds just the start, {here}.")
    taken = f"{here} {why_taken}, so it is taken"
    queued = _queued(now)
    lines = [1, 2, 4, 5, 6] if queued else [1, 2]
    if now.status is Status.NO_EXIT_FOUND:
        return Caption(f"{taken}, and the queue is left empty: there is no way out.", [*lines, 7])
    told = " ".join([f"{taken}.", *queued])
    if now.status is Status.EXIT_FOUND:
        moves = counted(now.recording.moves, "move")
        found = f"The exit is to the {now.heading}: the shortest route is {moves}."
        return Caption(f"{told} {found}", [*lines, 3])
    if not queued:
        return Caption(f"{told} It has no new neighbour to add.", [*lines, 8])
    return Caption(told, [*lines, 8])


def _queued(now: Replay) -> list[str]:
    """A sentence for the cells that joined the queue, and one for those that moved up it."""
    joined = [str(loc) for loc in now.did.places(Action.JOIN)]
    moved_up = [str(loc) for loc in now.did.places(Action.MOVE_UP)]
    sentences = []
    if len(joined) == 1:
        sentences.append(f"{joined[0]} joins the queue.")
    elif joined:
        sentences.append(f"{listed(joined)} join the queue.")
    if len(moved_up) == 1:
        sentences.append(f"{moved_up[0]} was waiting already, and gets a lower total.")
    elif moved_up:
        sentences.append(f"{listed(moved_up)} were waiting already, and get lower totals.")
    return sentences


def ask(now: Replay) -> Question:
    return Question((now.location(now.recording.mouse[now.step + 1]),))


def questioner(order: str) -> Questioner[Replay]:
    return Questioner(
        ask,
        prompt="Which cell is taken next? Click it, or move the ring from {cursor}, then Enter.",
        by_kind={
            WALL: "That is a wall.",
            EXIT: "The exit is never queued: it is seen from the cell beside it.",
            VISITED: "That cell has been taken already, and no cell is taken twice.",
            QUEUED: f"That cell is in the queue, but not at the front. {order}",
        },
        otherwise="That cell is not in the queue. Only a cell that is waiting can be taken.",
        walks=False,
        choice="Take",
    )
