import esper

from components.blast.arena import CHANCE, CRATE, FLOOR
from components.blast.game import Game
from components.blast.things import Tally
from components.blast.view import Phase
from components.common import Owner
from components.language import N_
from components.match import Outcome
from systems.blast.rules.gear import first_gear
from systems.blast.rules.layout import body_at, cells_between
from systems.blast.things import clear
from systems.dice import roll
from systems.world import each, the


class RoundSystem(esper.Processor):
    """Leads from the countdown to the fight, and from the interval to the next round or the match's end."""

    def process(self) -> None:
        game = the(Game)
        table, waited = game.tables.rounds, game.tick - game.since
        if game.phase is Phase.COUNTDOWN and waited >= table.countdown:
            game.phase, game.since = Phase.FIGHT, game.tick
        elif game.phase is Phase.INTERVAL and waited >= table.interval:
            game.outcome = _outcome(game)
            if not game.outcome:
                begin_round(game)


def _outcome(game: Game) -> Outcome | None:
    wins, teams, needed = [tally.wins for _mech, tally in each(Tally)], game.briefing.teams, game.briefing.wins
    leaders = tuple(seat for seat, won in enumerate(wins) if won == max(wins))
    if max(wins) >= needed:
        return Outcome(leaders, N_("The last round is won."))
    if game.round <= (needed - 1) * len(set(teams)) + game.tables.rounds.spare:
        return None
    alone = len({teams[seat] for seat in leaders}) == 1
    return Outcome(leaders if alone else (), N_("Too many rounds were drawn."), ran_out=True)


def begin_round(game: Game) -> None:
    game.round, game.phase, game.since, game.winners = game.round + 1, Phase.COUNTDOWN, game.tick, ()
    for index in (game.flames, game.pickups):
        for cell in list(index):
            clear(index, cell)
    chance = game.tables.crates.chance
    game.ground = "".join(
        letter if letter != CHANCE else CRATE if roll(game.dice, 100) < chance else FLOOR
        for letter in game.layout.ground
    )
    spawns = _far_apart(game, len(game.briefing.teams))
    for mech, _owner in each(Owner):
        esper.add_component(mech, body_at(game.layout, spawns.pop(roll(game.dice, len(spawns)))))
        esper.add_component(mech, first_gear(game.tables.mechs))


def _far_apart(game: Game, count: int) -> list[int]:
    """One spawn by the dice, and then always the furthest from those chosen. They are shared if there are too few."""
    layout = game.layout
    chosen = [layout.spawns[roll(game.dice, len(layout.spawns))]]

    def room(spawn: int) -> tuple[int, int]:
        return min(cells_between(layout, spawn, other) for other in chosen), -chosen.count(spawn)

    while len(chosen) < count:
        chosen.append(max(layout.spawns, key=room))
    return chosen
