import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from styles import outcome
from support import mazes

from mazemouse import AmbiguousMazeError, Maze, MazeError, generate, load, parse
from mazemouse.exports.saving import export_search, save_maze
from mazemouse.generators.corridors import CARVERS

MAZE = generate("kruskal", (11, 15), seed=2)


def drawn(maze=MAZE, wall=1, room=1, margin=0):
    down, across = (np.resize([wall, room], side) for side in maze.size)
    ink = np.pad(maze.walls.repeat(down, 0).repeat(across, 1), margin)
    return Image.fromarray(np.where(ink, 0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def read(data, wall=None):
    return parse(data, wall)


def assert_same(found, maze=MAZE):
    assert found.walls.tolist() == maze.walls.tolist()
    assert [found.start, *found.exits] == sorted([maze.start, *maze.exits])


@settings(max_examples=150)
@given(
    st.sampled_from(list(CARVERS)),
    st.tuples(st.integers(7, 21), st.integers(7, 21)),
    st.integers(0, 999),
    st.sampled_from([(1, 1), (2, 2), (3, 3), (8, 8), (1, 4), (1, 9), (2, 14), (3, 12), (4, 8)]),
    st.sampled_from([0, 1, 13]),
)
def test_any_scale_thickness_and_margin_reads_the_same(generator, size, seed, pixels, margin):
    maze = generate(generator, size, seed=seed)
    assert_same(read(saved(drawn(maze, *pixels, margin))), maze)


def test_random_styles_are_read_exactly_or_refused():
    outcomes = [outcome(seed) for seed in range(80)]
    assert "misread" not in outcomes
    assert outcomes.count("exact") >= 73


HARD_STYLES = {
    "ruled blocks under a title bar": 40769,
    "a window's frame half a room away": 40336,
    "a window's frame a whole room away": 10068,
    "a dark title bar over grey walls": 51849,
    "a dark margin of half a cell": 70915,
    "a dark margin of half a cell, and no openings": 71055,
    "a red route with more ink than the walls": 70936,
    "a tiny maze that its route cuts up": 71793,
    "a ruled outer wall that could be cropped off": 102546,
    "a negative, whose wall would be the page": 104203,
    "oblong rooms that could be square ones": 91540,
    "a route as dark as the walls": 105732,
    "blurred numbers along the axes": 90605,
    "a dark desktop on two sides": 106076,
    "a narrow window, whose desktop could be the only walls": 204206,
    "a title bar as tall as two rooms": 307931,
    "a letter of the title that fills a cell": 401908,
    "the edges of blurred corridors": 1956,
    "a title that falls on the grid": 2696,
    "ticks that pass for blur": 2859,
    "a margin of whole cells in a window": 3652,
    "a route that could be the only floor": 5415,
    "a route that could be the only wall": 7234,
    "a cream floor on a white page": 7640,
    "grey ruling under a title": 7024,
    "black blocks on a dark desktop": 8260,
    "a white margin that could be the outer wall": 7950,
    "a title bar as tall as a room": 3051,
}
TOO_HARD_STYLES = {
    "blurred blocks whose edges look like lines": 40801,
    "a tiny JPEG": 41778,
    "walls a third of the pitch": 40287,
    "a dark desktop round black walls": 50384,
    "a corridor along a whole side": 104815,
    "a route that passes for walls on a finer grid": 105122,
    "a route through cells of four pixels, in a JPEG": 109193,
    "a title bar as light as the walls": 3575,
    "a route in a small JPEG": 4650,
    "a post that blur has thinned": 5892,
    "white lines under a blue title bar": 9006,
}


@pytest.mark.parametrize("seed", HARD_STYLES.values(), ids=HARD_STYLES)
def test_a_hard_style_is_read_exactly(seed):
    assert outcome(seed) == "exact"


@pytest.mark.parametrize("seed", TOO_HARD_STYLES.values(), ids=TOO_HARD_STYLES)
def test_a_style_that_is_too_hard_is_not_misread(seed):
    assert outcome(seed) != "misread"


def turned_on_its_side():
    exif = Image.Exif()
    exif[274] = 6
    return saved(drawn(wall=6, room=6).rotate(90, expand=True), "JPEG", exif=exif)


def in_48_bits_on_nothing():
    """Pillow cannot write this. The floor is nearly black, and transparent."""
    rows, columns = MAZE.size
    samples = np.where(MAZE.walls, 0, 0x1234).repeat(3, axis=1).astype(">u2")
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", columns, rows, 16, 2, 0, 0, 0),
        b"tRNS": b"\x12\x34" * 3,
        b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in samples)),
        b"IEND": b"",
    }
    data = b"\x89PNG\r\n\x1a\n"
    for name, body in chunks.items():
        data += struct.pack(">I", len(body)) + name + body
        data += struct.pack(">I", zlib.crc32(name + body))
    return data


def clear(ink):
    image = Image.new("RGBA", drawn(wall=2, room=9).size, ink)
    image.putalpha(drawn(wall=2, room=9).point(lambda shade: 255 - shade))
    return image


@pytest.mark.parametrize(
    "data",
    [
        *(saved(drawn(wall=6, room=6).convert(mode)) for mode in ("1", "P", "RGB", "LA")),
        *(saved(drawn(wall=6, room=6, margin=5), kind) for kind in ("GIF", "BMP", "JPEG", "WEBP")),
        saved(Image.fromarray(np.asarray(drawn()).astype(np.uint16) * 257)),
        saved(drawn().resize((111, 81), Image.Resampling.NEAREST)),
        saved(drawn(wall=4, room=28).resize((160, 115), Image.Resampling.LANCZOS)),
        turned_on_its_side(),
        saved(Image.fromarray(np.where(MAZE.walls, 0, 300).astype(np.uint16)), transparency=300),
        in_48_bits_on_nothing(),
        saved(clear("black")),
        saved(clear("white")),
    ],
    ids=lambda data: len(data),
)
def test_any_kind_of_clean_picture_reads_the_same(data):
    assert_same(read(data))


def test_white_walls_are_told_by_their_two_openings():
    data = saved(drawn(wall=5, room=5).point(lambda shade: 255 - shade))
    assert_same(read(data))
    assert_same(read(data, "white"))


def closed(maze=MAZE):
    walls = maze.walls.copy()
    walls[[0, -1]] = walls[:, [0, -1]] = True
    return Maze(walls, (1, 1), [(9, 13), (1, 13)])


def test_white_walls_with_no_openings_are_asked_about():
    data = saved(drawn(closed(), 5, 5).point(lambda shade: 255 - shade))
    with pytest.raises(AmbiguousMazeError, match="black or white"):
        parse(data, start=(1, 1), exit=closed().exits)
    assert parse(data, "white", (1, 1), closed().exits) == closed()


def painted(image, *boxes):
    image = image.convert("RGB")
    for box, colour in boxes:
        ImageDraw.Draw(image).rectangle(box, colour)
    return image


def cell(row, column, side=10):
    return column * side, row * side, (column + 1) * side - 1, (row + 1) * side - 1


@pytest.mark.parametrize("side", [1, 10])
def test_ends_are_found_by_their_colours(side):
    marks = {(1, 1): "#2ca02c", (9, 13): "crimson", (1, 13): "#1f77b4"}
    boxes = [(cell(*place, side), colour) for place, colour in marks.items()]
    data = saved(painted(drawn(closed(), side, side), *boxes))
    assert parse(data, start="green", exit=["red", "BLUE"]) == closed()
    with pytest.raises(AmbiguousMazeError, match=r"It has .*red.* in it"):
        parse(data)
    with pytest.raises(MazeError, match="--start yellow marks no floor"):
        parse(data, start="yellow", exit="red")


@pytest.mark.parametrize("walls", [0.1, 0.25, 0.4])
def test_light_walls_that_are_scattered_on_a_dark_floor_are_asked_about(walls):
    maze = generate("classic", 20, walls=walls, seed=1)
    marks = (cell(*maze.start), "lime"), (cell(*maze.exits[0]), "red")
    data = saved(painted(drawn(maze, 10, 10).point(lambda shade: 255 - shade), *marks))
    with pytest.raises(AmbiguousMazeError, match="--wall"):
        parse(data, start="green", exit="red")
    assert parse(data, "white", "green", "red") == maze


def test_scattered_walls_of_two_colours_are_asked_about():
    maze = generate("classic", 20, seed=5)
    reds = [(cell(*place), "red") for place in np.argwhere(maze.walls)[::2]]
    data = saved(painted(drawn(maze, 10, 10), *reds))
    with pytest.raises(MazeError, match="--wall"):
        parse(data, start=maze.start, exit=maze.exits)
    assert parse(data, "black,red", maze.start, maze.exits) == maze


@pytest.mark.parametrize(("wall", "room"), [(10, 10), (4, 16)])
@pytest.mark.parametrize("which", ["inner", "upper"])
def test_walls_of_a_second_colour_are_walls(wall, room, which):
    pixels = np.array(drawn(wall=wall, room=room).convert("RGB"))
    part = pixels[wall:-wall, wall:-wall] if which == "inner" else pixels[:40]
    part[part[..., 0] == 0] = 0, 0, 128
    assert_same(read(saved(Image.fromarray(pixels))))


def test_scattered_walls_that_go_on_in_another_colour_are_not_cut_off():
    maze = generate("classic", 20, seed=5)
    pixels = np.array(drawn(maze, 10, 10, margin=30).convert("RGB"))
    top = pixels[:90]
    top[top[..., 0] == 0] = 0, 0, 200
    with pytest.raises(MazeError, match="--wall"):
        parse(saved(Image.fromarray(pixels)), start=(1, 1), exit=(5, 5))


def test_blank_rows_are_floor_where_the_picture_has_no_margin():
    maze = parse("MWPPP\nPWPWP\nPPPWP\nPWWWP\nPPPPX")
    for side in (1, 40):
        assert parse(saved(drawn(maze, side, side)), start=(0, 0), exit=(4, 4)) == maze


RINGED = parse("MPPPPPP\nPWPWWWP\nPWWWPWP\nPPWPPWP\nPWWPWPP\nPPPPPPX")


@pytest.mark.parametrize("side", [1, 3, 20])
@pytest.mark.parametrize("ring", [1, 2])
def test_a_blank_ring_round_a_maze_with_no_outer_wall_is_asked_about(side, ring):
    data = saved(drawn(RINGED, side, side, margin=(ring - 1) * side))
    with pytest.raises(MazeError, match="could be floor or a margin"):
        parse(data, start=(0, 1), exit=(3, 2))


@pytest.mark.parametrize("side", [1, 3, 20])
def test_a_blank_ring_is_floor_if_an_end_is_in_it(side):
    image = drawn(RINGED, side, side)
    assert parse(saved(image), start=RINGED.start, exit=RINGED.exits) == RINGED
    marks = (cell(*RINGED.start, side), "green"), (cell(*RINGED.exits[0], side), "red")
    assert parse(saved(painted(image, *marks)), start="green", exit="red") == RINGED


ROW, COLUMN = next(
    (r, c) for r, c in np.argwhere(MAZE.walls) if 0 < r < 10 and r % 2 == 0 and c % 2
)
LEFT, TOP = 2 + COLUMN // 2 * 20, ROW * 10


@pytest.mark.parametrize(
    ("box", "colour", "fault"),
    [
        ((LEFT + 7, TOP, LEFT + 10, TOP + 1), "white", "a wall has a gap"),
        ((LEFT, TOP, LEFT + 17, TOP + 1), "#c4c4c4", "a wall is faint"),
        ((LEFT, TOP + 10, LEFT + 17, TOP + 11), "black", "ink that is not on the grid"),
    ],
)
def test_a_picture_that_does_not_match_is_refused_with_the_place(box, colour, fault):
    data = saved(painted(drawn(wall=2, room=18), (box, colour)))
    with pytest.raises(MazeError, match=f"{LEFT + 9} pixels from the left .*{fault}"):
        read(data)


def test_a_tilted_maze_and_two_mazes_are_refused():
    image = drawn(wall=3, room=20, margin=10)
    with pytest.raises(MazeError, match="photograph"):
        read(saved(image.rotate(4, Image.Resampling.BICUBIC, fillcolor=255)))
    with pytest.raises(MazeError, match="more than one maze"):
        read(saved(Image.fromarray(np.hstack([np.asarray(image)] * 2))))


@pytest.mark.parametrize("shape", [(60, 80), (60, 80, 3)])
def test_a_photograph_is_refused(shape):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    with pytest.raises(MazeError, match="photograph"):
        read(saved(Image.fromarray(noise).resize((600, 400)), "JPEG"))


def test_a_picture_that_claims_billions_of_cells_is_refused_unread():
    data = bytearray(saved(drawn()))
    data[16:24] = struct.pack(">II", 90_000, 90_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(MazeError, match="too large"):
        read(data)


@pytest.mark.parametrize("ending", [".txt", ".png", ".svg", ".gif", ".html"])
@settings(max_examples=20)
@given(maze=mazes())
def test_whatever_we_write_reads_back_the_same(tmp_path_factory, ending, maze):
    file = tmp_path_factory.getbasetemp() / f"written{ending}"
    save_maze(maze, file) if ending == ".txt" else export_search(maze, "bfs", file)
    assert load(file) == maze


def test_version_1_of_the_carried_maze_still_opens():
    carried = (
        '{"version": 1, "size": [2, 3], "start": [0, 2], "exits": [[1, 0]], '
        '"walls": "eAFzAAAAQQBB"}'
    )
    assert str(read(f"<svg><!-- mazemouse {carried} --></svg>".encode())) == "P W M \nX P P \n"


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG"])
@settings(max_examples=100)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), max_size=3))
def test_a_damaged_picture_gives_a_maze_or_a_message(kind, damage):
    data = saved(drawn(wall=2, room=2), kind)
    for share, cut, put in damage:
        at = int(share**3 * len(data))  # most of what can go wrong is in the header
        data = data[:at] + put + data[at + cut :]
    try:
        assert read(data).exits
    except MazeError as error:
        assert str(error).endswith(".")
