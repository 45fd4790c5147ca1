from seeing import replay_of

from mazemouse.views.listing import CHARACTERS_A_PAGE, printed_listing


def test_a_flood_of_printing_is_listed_a_page_at_a_time_and_none_is_lost():
    replay = replay_of("stack.py")
    replay.printout = {step: f"{step:4}\n" * 999 + "end" for step in range(116)}
    for step in (0, 6, 7, 8, 115, 50):
        replay.seek(step)
        listing = printed_listing(replay)
        lit = [listing.lines[line] for line in listing.lit]
        assert lit == [f"step {step}: {step:4}"] * 999 + [f"step {step}: end"]
        assert len(listing.lines) < CHARACTERS_A_PAGE / 4
