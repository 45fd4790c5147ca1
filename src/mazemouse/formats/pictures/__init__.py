"""Reads a picture of a maze, and accepts a reading only if it can be drawn back.

    decode      the file, as at most 256 colours
    colours     its few colours, taken two at a time as floor and wall
    choice      which of the two is the wall
    pixels      the walls of a crisp picture, in which a cell is a pixel
    fitting     the walls of any other picture, by trying each of these in turn:
        boxes           where the maze could be
        grid            the spacings that fit the edges there
        lines, blocks   the walls on such a grid, with `paint` for a third colour
        outline         the four sides, and what lies past them
    marks       the start and exits, by colour

`draw_back` lays a reading over the picture. `ours` is for the pictures that carry their maze.
"""
