import pytest

from components.errors import UserError
from components.input import Signal
from components.ranks.pieces import Rank
from components.ranks.scene import Draft
from game.records.reader import Reader
from game.session import Session
from resources.ranks_setups import folder, read_setup, write_setup
from systems.ranks.rules.armies import BARE, missing
from tests.game.ranks.table import Sitter, sit


def draft(player):
    return player.the(Draft).ranks


def unlike(player):
    """Two squares of the back row whose pieces differ."""
    return 0, next(index for index in range(10) if draft(player)[index] != draft(player)[0])


@pytest.mark.parametrize("seat", [0, 1])
def test_ready_deploys_the_set_up_where_the_screen_showed_it(seat):
    player = sit(screens=(seat,))
    shown = player.faces()
    player.click("confirm")
    assert len(shown) == 40 and {piece.square: piece.rank for piece in player.view.pieces} == shown
    assert min(player.pixel(square)[1] for square in shown) > 360


@pytest.mark.parametrize("dragging", [True, False])
def test_two_pieces_swap_and_undo_puts_them_back(dragging):
    player = sit()
    before, (first, second) = draft(player), unlike(player)
    player.drag(player.pixel(first), player.pixel(second)) if dragging else player.move(first, second)
    assert (draft(player)[first], draft(player)[second]) == (before[second], before[first])
    player.click("undo")
    assert draft(player) == before


def test_a_piece_goes_back_to_the_tray_by_a_right_click_or_a_drop_off_the_home_rows():
    player = sit()
    before = draft(player)
    player.send(Signal("press", "mouse_right", *player.pixel(0)), Signal("release", "mouse_right", *player.pixel(0)))
    player.drag(player.pixel(1), player.pixel(71))
    assert missing("classic", draft(player)) == sorted(before[:2]) and not player.spots("confirm")
    player.key("confirm")
    assert player.shows("Place every piece first") and not player.view.pieces


def test_pieces_come_from_the_tray_and_fill_keeps_them():
    player = sit()
    player.click("clear")
    x, y, width, height = player.spots("rank", Rank.FLAG)[0].rect
    player.drag((x + width / 2, y + height / 2), player.pixel(35))
    player.click("rank", Rank.BOMB)
    for square in (34, 36):
        player.click_square(square)
    assert player.faces().items() >= {34: Rank.BOMB, 35: Rank.FLAG, 36: Rank.BOMB}.items()
    player.click("fill")
    assert draft(player)[34:37] == (Rank.BOMB, Rank.FLAG, Rank.BOMB) and not missing("classic", draft(player))


def test_mirror_reverses_each_row():
    player = sit()
    before = draft(player)
    player.click("mirror")
    assert draft(player) == tuple(rank for row in range(4) for rank in reversed(before[10 * row : 10 * row + 10]))


def save_as(player, name):
    player.click("page", "setups")
    player.send(Signal("text", name))
    player.click("save_setup")


def test_a_named_set_up_is_there_in_the_next_game_and_is_replaced_only_if_asked():
    first = sit()
    save_as(first, "../Bömb wall")
    kept = draft(first)
    first.click("mirror")
    save_as(first, "../bömb WALL")
    assert first.shows("Replace it?")
    second = sit(screens=(1,))
    second.click("page", "setups")
    second.click("use_setup")
    assert draft(second) == kept and len(list(folder().iterdir())) == 1


def test_a_damaged_or_too_large_set_up_is_listed_but_cannot_be_used():
    save_as(sit(), "Classic")
    (folder() / "cut.toml").write_text('name = "Cut"')
    player = sit(army="barrage")
    player.click("page", "setups")
    assert player.shows("larger army") and player.shows("rows") and not player.spots("use_setup")


def test_a_set_up_file_reads_the_same_however_it_was_saved(tmp_path):
    ranks, path = (Rank.FLAG, Rank.MARSHAL, *BARE[3:], Rank.SPY), tmp_path / "a.toml"
    write_setup(path, "Mine", ranks)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"F", b"  f").replace(b"\n", b"\r\n\r\n"))
    assert read_setup(path) == ("Mine", ranks)
    path.write_bytes(path.read_bytes().replace(b"10", b"11"))
    with pytest.raises(UserError, match="row 4"):
        read_setup(path)


def test_an_unfinished_set_up_is_saved_with_the_match_and_kept_from_the_other_side(tmp_path):
    player = sit()
    player.drag(player.pixel(0), player.pixel(70))
    session = player.app.session
    saved = Reader(tmp_path, session.recorder.record(0))
    assert draft(Sitter().open(Session(session.mode, session.options, [0], saved))) == draft(player)
    assert draft(player)[0] is Rank.EMPTY and session.match.view(1).sketches == ()
