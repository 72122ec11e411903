"""From a player's options to the rules in use."""

from typing import Any

from components.errors import UserError
from components.language import _
from components.match import Options
from components.ranks.view import Briefing
from game.modes import HUMAN

MINUTE = 60_000  # milliseconds
QUIET_LIMIT = 200  # moves with no fight that draw a game between bots
CHOICES: dict[str, dict[str, Any]] = {  # for each rule, its words and their values; the first is the default
    "army": {"classic": "classic", "barrage": "barrage", "duel": "duel"},
    "two-square": {"3": 3, "5": 5, "off": 0},
    "clock": {"off": 0, "5": 5 * MINUTE, "15": 15 * MINUTE, "30": 30 * MINUTE},
}


def chosen(options: Options) -> dict[str, str]:
    """The word for every rule."""
    return {rule: next(iter(words)) for rule, words in CHOICES.items()} | dict(options.rules)


def prepare(options: Options) -> Briefing:
    if len(options.seats) != 2:
        raise UserError(_("Ranks has two seats, not {count}.").format(count=len(options.seats)))
    if options.map != Options().map or options.battle or options.teams not in ((), (0, 1)):
        raise UserError(_("Ranks has one board and two sides, so it takes no map, teams or --battle."))
    if options.units:
        raise UserError(_("--units is for Frontline."))
    values = {}
    for rule, word in chosen(options).items():
        if rule not in CHOICES:
            raise UserError(
                _("A rule of Ranks is one of {choices}, not {rule!r}.").format(choices=", ".join(CHOICES), rule=rule)
            )
        if word not in CHOICES[rule]:
            raise UserError(
                _("{rule} is one of {choices}, not {word!r}.").format(
                    rule=rule, choices=", ".join(CHOICES[rule]), word=word
                )
            )
        values[rule] = CHOICES[rule][word]
    quiet_limit = 0 if HUMAN in options.seats else QUIET_LIMIT
    return Briefing(
        values["army"], values["two-square"], quiet_limit=quiet_limit, clock=values["clock"], fog=options.fog
    )
