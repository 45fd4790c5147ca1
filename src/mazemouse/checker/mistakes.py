"""Every mistake that has a name, causes before their consequences.

`advice` says what to think about, never what to type. It may use {here}, the mouse's cell; {loc},
the cell in question; {way}, the direction from one to the other; and {detail}.
"""

from typing import NamedTuple


class Kind(NamedTuple):
    title: str
    family: str
    """One slip often shows as several mistakes of a family. Only the first is reported."""
    advice: str


# A mistake of this family can look like any other, so it is reported alone.
EVERYTHING = "everything"
# One of this family is what is left when nothing more exact fits.
VAGUE = "vague"

KINDS = {
    "unreadable": Kind(
        "Not a Python file",
        EVERYTHING,
        "{detail} Hand in the .py file itself, saved from your code editor.",
    ),
    "syntax-error": Kind(
        "Syntax error",
        EVERYTHING,
        "Python cannot read your file: {detail}. "
        "Look at this line, and at the end of the one before.",
    ),
    "no-search": Kind(
        "No search in the file",
        EVERYTHING,
        "No class here subclasses StudentModel and has a search_maze or explore method. "
        "Check the spelling, and that the method is indented inside the class.",
    ),
    "uses-built-in-search": Kind(
        "Uses the built-in search",
        EVERYTHING,
        "Your code asks mazemouse's own search to do the work. The task is to write that search.",
    ),
    "not-allowed": Kind(
        "Does something that is not allowed",
        EVERYTHING,
        "Your code tried to {detail}. A search needs nothing but the maze: take that part out.",
    ),
    "waits-for-input": Kind(
        "Waits for input",
        EVERYTHING,
        "Your code waits for someone to type, and nobody is there. "
        "Take the input() out: the Right key steps through your search in the window.",
    ),
    "quits": Kind(
        "Quits the program",
        EVERYTHING,
        "Your code ends the whole program. To end the search, hand your answer back to the caller.",
    ),
    "too-much-memory": Kind(
        "Uses too much memory",
        EVERYTHING,
        "Your code used far more memory or disk than a maze needs. "
        "Look for something that grows and never stops.",
    ),
    "not-written-yet": Kind(
        "Not written yet",
        EVERYTHING,
        "Your search does nothing yet. Start with one direction: "
        "what should happen if west is a path?",
    ),
    "rows-columns-swapped": Kind(
        "Rows and columns swapped",
        EVERYTHING,
        "From {here}, your code mixes up rows and columns. The row always comes first, in a "
        "location and in self.size, and it counts down the screen.",
    ),
    "all-in-one-call": Kind(
        "Solves it all in one call",
        EVERYTHING,
        "One call made many moves, so nobody can watch them. search_maze is called again and "
        "again for you: what is the least that one call should do?",
    ),
    "no-base-case": Kind(
        "No base case",
        EVERYTHING,
        "explore goes on calling itself from {loc}, where it should stop. "
        "Which cells need no search at all, and is that tested before anything else?",
    ),
    "no-recursion": Kind(
        "Does not recurse",
        EVERYTHING,
        "Your code marks {loc} without calling explore on it. "
        "In this exercise, each move of the mouse is a call.",
    ),
    "calls-same-cell": Kind(
        "Calls itself on the same cell",
        EVERYTHING,
        "explore({here}) calls explore({here}) again, so the mouse never moves. "
        "Which cell should each new call be about?",
    ),
    "not-true-or-false": Kind(
        "Returns a status, not True or False",
        EVERYTHING,
        "explore returned NO_EXIT_FOUND, which is 2, and to an `if` any number but 0 means yes. "
        "In this exercise, what are the two answers?",
    ),
    "moves-wrong-way": Kind(
        "Tests one direction, moves in another",
        EVERYTHING,
        "At {here} your code found a path one way, and then sent the mouse to {loc}. "
        "In each branch, is the cell that you test the cell that you move to?",
    ),
    "jumps-between-alternatives": Kind(
        "Jumps between alternatives",
        EVERYTHING,
        "Your stack holds cells that the mouse has yet to try, so it leaps from {here} without "
        "walking back. That is a real depth-first search, but a mouse cannot jump: "
        "what would the stack have to hold to lead it back?",
    ),
    "goes-on-after-moving": Kind(
        "Carries on after moving",
        EVERYTHING,
        "The mouse moved forward, and the same call then moved it again as if it had not. "
        "What should happen as soon as a move has been made?",
    ),
    "returns-nothing": Kind(
        "Returns nothing",
        "answer",
        "With the mouse at {here}, your method ended without an answer, so Python gave None. "
        "Follow each way through it: does every one reach a return with a value?",
    ),
    "not-a-status": Kind(
        "Returns something that is not a status",
        "answer",
        "Your method returned {detail}. "
        "The caller knows only three answers, the members of Status.",
    ),
    "walks-through-walls": Kind(
        "Walks through walls",
        "moves",
        "The mouse went from {here} into the wall at {loc}. "
        "What must be true of a cell before it steps there?",
    ),
    "erases-walls": Kind(
        "Changes the walls",
        "grid",
        "Your code changed the maze itself at {loc}. A search leaves tracks where the mouse has "
        "stood, and never adds or removes a wall or an exit.",
    ),
    "no-track": Kind(
        "Leaves no track",
        "grid",
        "The mouse left {loc} and there is no track there, so it will take it for a new path and "
        "bounce to and fro. How is it to know where it has been?",
    ),
    "walks-on-tracks": Kind(
        "Takes a track for a path",
        "stack",
        "From {here}, the mouse steps onto its own tracks as if they were new. "
        "Is every cell that is not a wall worth going to?",
    ),
    "no-bounds-test": Kind(
        "No bounds test",
        "bounds",
        "From {here}, your code used {loc}, which is off the grid. "
        "What must you ask about a neighbour before you ask what is in it?",
    ),
    "bounds-off-by-one": Kind(
        "Bounds test off by one",
        "bounds",
        "From {here}, your bounds test gets {loc} wrong. Mazes come in every size: what are the "
        "first and last row and column for self.size, and does your test let in just those?",
    ),
    "never-sees-exit": Kind(
        "Never sees the exit",
        "moves",
        "The mouse got right up to the exit at {loc}, and the search did not end there. "
        "An exit is not a path: when does your code ask about it, and of which cell?",
    ),
    "goes-diagonally": Kind(
        "Takes a corner for a neighbour",
        "answer",
        "From {here}, your code acts on a cell that touches it only at a corner. "
        "A mouse has just four neighbours: which are they?",
    ),
    "false-exit": Kind(
        "Claims an exit that is not there",
        "answer",
        "Your code said that it had found the exit with the mouse at {here}, and there is none "
        "beside it. What exactly makes it give that answer?",
    ),
    "misses-direction": Kind(
        "Misses a direction",
        "moves",
        "At {here} the way {way} was open, but your mouse never goes {way}. "
        "Count the directions that your code tries. Are they all different?",
    ),
    "stops-looking-early": Kind(
        "Stops looking too soon",
        "bounds",
        "At {here} your code gave up on going forward while the way {way} was still open. "
        "When is it safe to say that no direction works?",
    ),
    "ignores-result": Kind(
        "Ignores the call's result",
        "answer",
        "A call found the exit and said so, but the call on {loc} did not pass that on. "
        "What should explore do with the answer that it gets back?",
    ),
    "never-pushes": Kind(
        "Never pushes",
        "stack",
        "The mouse moved forward and nothing went onto the stack, so at {here} it cannot find its "
        "way back. What will it need to know at a dead end?",
    ),
    "pushes-new-cell": Kind(
        "Pushes the new cell",
        "stack",
        "You push the cell that the mouse goes to, so a pop gives the cell that it is already on, "
        "and junctions get lost. Which cell does it need to come back to?",
    ),
    "wrong-end-of-stack": Kind(
        "Takes from the wrong end of the stack",
        "stack",
        "To back up from {here}, your code took the oldest entry. "
        "Which entry is the cell that the mouse has just come from?",
    ),
    "pops-twice": Kind(
        "Pops twice",
        "stack",
        "One call took more than one entry off the stack, so the mouse loses a cell of its way "
        "back. Every pop() removes an entry, even one in a test or a print.",
    ),
    "never-pops": Kind(
        "Never pops",
        "stack",
        "The mouse backed up but the stack stayed as it was, so the next dead end sends it to the "
        "same cell. What should happen to an entry once it is used?",
    ),
    "pops-without-moving": Kind(
        "Pops but does not move",
        "stack",
        "Your code popped a location, and mouse_loc stayed at {here}. "
        "What is the popped location for?",
    ),
    "gives-up-at-dead-end": Kind(
        "Gives up at a dead end",
        "stack",
        "Your code said no at {here}, before every way had been tried or retraced. "
        "One dead end does not prove that there is no way out: what does?",
    ),
    "gives-up-at-start": Kind(
        "Gives up on returning to the start",
        "stack",
        "Your code reported NO_EXIT_FOUND on its way back to the start, before looking there for "
        "another way. Why is the start on the stack twice?",
    ),
    "pops-empty-stack": Kind(
        "Pops an empty stack",
        "stack",
        "At {here} your code asked for an entry when the stack had none. "
        "What does an empty stack tell you about the maze?",
    ),
    "two-mice": Kind(
        "Two mice",
        "grid",
        "The mouse is at {here}, but the grid still shows one at {loc} too. "
        "What should be left in a cell when the mouse goes?",
    ),
    "no-mouse": Kind(
        "No mouse",
        "grid",
        "mouse_loc is {here}, but that cell does not show a mouse after the call. "
        "The grid and mouse_loc are separate: do you change both, and in the right order?",
    ),
    "mouse-loc-left-behind": Kind(
        "mouse_loc is left behind",
        "grid",
        "The grid shows the mouse in a new cell, but mouse_loc is still {here}. "
        "The next call starts from mouse_loc.",
    ),
    "endless-loop": Kind(
        "Endless loop",
        "endless",
        "Your code never came back from one step. "
        "Look at the loop or the call here: what has to change for it to end, and does it always?",
    ),
    "exception": Kind(
        "Exception",
        "exception",
        "Your code stopped with {detail}. What do the names on this line hold at that moment?",
    ),
    "crash": Kind(
        "Crashes Python",
        EVERYTHING,
        "Python itself ended while it ran your code. Take out anything that is not about the maze.",
    ),
    "stray-track": Kind(
        "Marks a cell that it has not visited",
        VAGUE,
        "Your code changed {loc}, where the mouse has never been. "
        "Only a cell that it has stood on gets a track.",
    ),
    "overlooks-path": Kind(
        "Overlooks a path",
        VAGUE,
        "At {here} the way {way} was open, and the mouse did not take it. "
        "Follow your tests by hand for that one neighbour.",
    ),
    "loses-its-way": Kind(
        "Loses its way",
        VAGUE,
        "The mouse went from {here} to {loc}, which is neither a new path beside it nor the cell "
        "that it came from. Where did your code get that location?",
    ),
    "never-ends": Kind(
        "Never ends",
        VAGUE,
        "Call after call, your code reports SEARCHING and the mouse gets no further than {here}. "
        "What should it do, or say, when it cannot go forward?",
    ),
}

NOTES = {
    "several-moves": (
        "One call sometimes makes several moves. That is allowed; one a call is easier to follow."
    ),
    "plain-numbers": "You return 0, 1 and 2. That works; the names in Status are easier to read.",
    "other-order": (
        "Your mouse does not always try west, north, east, south, in that order. "
        "Any order is right."
    ),
    "wipes-tracks": "You wipe tracks on the way back. That is right, but a cell is then searched "
    "again for every route to it, so the time grows exponentially: an open maze can take years.",
    "searches-on": (
        "Your search goes on after it has found the exit. "
        "The answer is right, but it could stop there."
    ),
    "prints": "Your code prints. `mazemouse play --code` shows each line with its step.",
}
