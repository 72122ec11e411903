import pytest
from msgspec.structs import replace

from components.match import REFEREE, Outcome, Update
from components.ranks.events import Ended, Fought, Moved
from components.ranks.pieces import Rank
from components.ranks.view import Conduct, Played
from game.ranks.record_checks import check_briefing, check_state, check_updates
from game.ranks.records import thumbnail
from systems.ranks.rules.board import ids_of
from tests.systems.ranks.kit import AT, new_match, play, set_up


@pytest.fixture
def match():
    match = new_match(army="barrage")
    match.play_through((seat, set_up("barrage")) for seat in (0, 1))
    return match


def first_piece(**changes):
    def spoil(view):
        pieces = (replace(view.pieces[0], **changes), *view.pieces[1:])
        return {"pieces": pieces, "squares": ids_of(pieces)}

    return spoil


@pytest.mark.parametrize(
    ("spoil", "what"),
    [
        (first_piece(square=AT["c5"]), "squares"),
        (first_piece(square=AT["j4"]), "squares"),
        (first_piece(handle=AT["j10"]), "handles"),
        (first_piece(rank=Rank.MARSHAL), "army"),
        (first_piece(rank=Rank.COVERED), "army"),
        ({"squares": ()}, "squares"),
        ({"recent": (Played(0, 11),)}, "moves"),
        ({"guesses": ((0, Rank.SPY),)}, "guesses"),
        ({"conduct": (Conduct(0, spared=Rank.COVERED),)}, "conduct"),
        ({"clocks": (1, 0)}, "clocks"),
        ({"to_move": ()}, "turn"),
        ({"to_move": (0, 1)}, "turn"),
        ({"to_move": (), "outcome": Outcome((2,), "")}, "outcome"),
        ({"seat": 0}, "seat"),
    ],
)
def test_a_state_that_cannot_be_is_refused(match, spoil, what):
    check_state(match.briefing, state := match.snapshot())
    with pytest.raises(ValueError, match=f"impossible {what}"):
        check_state(match.briefing, replace(state, **(spoil(state) if callable(spoil) else spoil)))


@pytest.mark.parametrize(
    "events",
    [
        (),
        (Moved(0, AT["a4"], AT["a5"]),),
        (Moved(1, AT["j4"], AT["j5"]),),
        (Moved(0, AT["j4"], AT["j6"]),),
        (Fought(0, AT["j4"], AT["j5"], Rank.MARSHAL, Rank.SPY),),
        (Moved(0, AT["j4"], AT["j5"]), Ended(Outcome((), "\x1b"))),
    ],
)
def test_events_must_lead_to_the_view_that_follows_them(match, events):
    before, update = match.view(0), play(match, "j4-j5").updates[0]
    check_updates(match.briefing, before, [update])
    with pytest.raises(ValueError, match="impossible"):
        check_updates(match.briefing, before, [Update(events, update.view)])


def test_there_are_two_seats(match):
    with pytest.raises(ValueError, match="seats"):
        check_briefing(match.briefing, 3)


def test_a_thumbnail_shows_where_pieces_stand_and_nothing_of_their_ranks(match):
    covered, true, bare = (thumbnail(match.briefing, view, (96, 64)) for view in (*map(match.view, (0, REFEREE)), None))
    assert covered == true != bare
