"""Other programs' arenas play by Blast's rules."""

from contextlib import closing

from components.blast.view import Briefing
from game.blast.arenas import find_arena
from game.blast.record_checks import check_briefing
from game.match import Match
from systems.blast.ruleset import BlastRules
from tests.conformance.adapters.blast import ADAPTER, BRIEF
from tests.conformance.test_play import play_by_the_rules
from tests.systems.blast.kit import tables


def test_every_granatier_arena_plays_a_match_in_which_the_rules_hold(samples):
    paths, happened = sorted((samples / "arenas").glob("*.desktop")), set()
    for seed, path in enumerate(paths):
        briefing = Briefing(find_arena(str(path), 0), tables(**BRIEF), (0, 1, 2, 3), wins=1)
        check_briefing(briefing, seats=4)
        with closing(Match(BlastRules, briefing, seed)) as match:
            happened |= play_by_the_rules(ADAPTER, match, seed)
    assert len(paths) == 38 and happened >= {"Lobbed", "wrecked by a hole", "WallFell"}
