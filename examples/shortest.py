"""A worked answer to the queue exercise. A file named queue.py would hide Python's own."""

from mazemouse import Cell, Location, play
from mazemouse.exercise import StudentModel


class MyMaze(StudentModel):
    def find_route(self, start: Location) -> list[Location] | None:
        came_from = {}
        self[start] = Cell.TRACK
        self.queue.append(start)
        while self.queue:
            here = self.queue.popleft()
            for there in here.neighbours():
                if not self.in_bounds(there):
                    continue
                if self.is_exit(there):
                    route = [there, here]
                    while route[-1] != start:
                        route.append(came_from[route[-1]])
                    route.reverse()
                    return route
                if self.is_path(there):
                    self[there] = Cell.TRACK
                    came_from[there] = here
                    self.queue.append(there)
        return None


if __name__ == "__main__":
    play(MyMaze)
