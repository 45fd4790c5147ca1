"""A worked answer to the recursion exercise."""

from mazemouse import Cell, Location, play
from mazemouse.exercise import StudentModel


class MyMaze(StudentModel):
    def explore(self, here: Location) -> bool:
        self[here] = Cell.TRACK
        for there in (here.west(), here.north(), here.east(), here.south()):
            if not self.in_bounds(there):
                continue
            if self.is_exit(there):
                return True
            if self.is_path(there) and self.explore(there):
                return True
        return False


if __name__ == "__main__":
    play(MyMaze)
