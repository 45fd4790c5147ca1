"""What everything else stands on: the maze, the words of the lesson, errors and files."""
