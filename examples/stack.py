"""A worked answer to the stack exercise."""

from mazemouse import Cell, Location, Status, play
from mazemouse.exercise import StudentModel


class MyMaze(StudentModel):
    def search_maze(self) -> Status:
        here = self.mouse_loc
        for there in (here.west(), here.north(), here.east(), here.south()):
            if not self.in_bounds(there):
                continue
            if self.is_exit(there):
                return Status.EXIT_FOUND
            if self.is_path(there):
                self.stack.append(here)
                self.move_to(there)
                return Status.SEARCHING
        self.move_to(self.stack.pop())
        if len(self.stack) == 0:
            return Status.NO_EXIT_FOUND
        return Status.SEARCHING

    def move_to(self, there: Location) -> None:
        self[self.mouse_loc] = Cell.TRACK
        self[there] = Cell.MOUSE
        self.mouse_loc = there


if __name__ == "__main__":
    play(MyMaze)
