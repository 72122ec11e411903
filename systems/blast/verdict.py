import esper
from msgspec.structs import replace

from components.blast.game import Game
from components.blast.things import Body, Bomb, Tally
from components.blast.view import Phase
from components.common import Owner
from systems.world import the


class VerdictSystem(esper.Processor):
    """Ends the fight a moment after one side is left, so that those who fall in the same chain have drawn."""

    def process(self) -> None:
        game = the(Game)
        teams = game.briefing.teams
        standing = {teams[owner.seat] for _mech, (owner, _body) in esper.get_components(Owner, Body)}
        if len(standing) > 1:
            return
        if game.verdict_at is None:
            game.verdict_at = game.tick + game.tables.rounds.last_stand
        elif game.tick >= game.verdict_at:
            game.winners = tuple(seat for seat, team in enumerate(teams) if team in standing)
            game.phase, game.since, game.verdict_at = Phase.INTERVAL, game.tick, None
            for mech, (owner, tally) in esper.get_components(Owner, Tally):
                esper.add_component(mech, replace(tally, wins=tally.wins + (owner.seat in game.winners)))
            for entity, _bomb in esper.get_component(Bomb):
                esper.delete_entity(entity, immediate=True)
