"""The chapters on the rules. Each has a few words, and then a table."""

from collections.abc import Iterator

from components.frontline.tables import Tables
from components.frontline.view import Briefing
from components.language import _
from game.frontline.hud.tips import percent
from game.learn.book import Entry
from systems.dice import ways_to_reach
from systems.frontline.rules.bases import score_to_win
from systems.frontline.rules.heat import aim_penalty, roll_to_keep_running, slowing


def _signed(title: str, amount: int) -> Entry:
    return Entry(title, figure=f"{amount:+}".replace("-", "−"))


def victory(tables: Tables, briefing: Briefing | None) -> Iterator[Entry]:
    bases = tables.rules.bases
    words = _("Destroy the enemy headquarters, or hold relays until you reach the winning score.")
    yield Entry(_("Skirmish"), words)
    yield Entry(_("Battle"), _("There are no bases. The last side with mechs wins."))
    yield Entry(_("Scenario"), _("Complete every objective that is not optional."))
    words = _("End a turn with a mech beside a relay, and no enemy beside it, to take it. It scores 1 a round.")
    yield Entry(_("Relays"), words)
    if briefing and (score := score_to_win(briefing)):
        yield Entry(_("Winning score in this match"), figure=str(score))
    yield Entry(_("Winning score for each relay on the map, with two teams"), figure=str(bases.score_to_win))
    yield Entry(_("Last round; then score decides, then surviving value"), figure=str(tables.rules.round_limit))
    yield Entry(_("Credits a round from each relay"), figure=str(bases.relay_income))
    yield Entry(_("Building range from your structures and relays"), figure=str(bases.reach))


def moving(tables: Tables) -> Iterator[Entry]:
    rules = tables.rules.moving
    words = _(
        "Turning, entering a hex and changing a level each cost 1 MP. Past its walking MP a mech runs, up to half as "
        "much again. It cannot run after backing up or wading in. A jump is the whole move, and ignores the ground."
    )
    yield Entry(_("Movement points (MP)"), words)
    yield Entry(_("Most levels climbed in one step"), figure=str(rules.max_climb))
    for depth, cost in enumerate(rules.wading):
        if cost:
            yield _signed(_("Water of depth {depth}").format(depth=depth), cost)
    yield from (_signed(_(row.name), row.cost) for row in tables.terrain.values() if row.cost)
    words = _(
        "A mine goes off when an enemy enters its hex. It strikes the legs of friend and foe along the six lines, for "
        "{damages} damage as the distance grows."
    )
    yield Entry(_("Mines"), words.format(damages=" / ".join(map(str, tables.rules.mine_damage))))


def aiming(tables: Tables) -> Iterator[Entry]:
    rules = tables.rules.aiming
    words = _(
        "Two dice must reach the skill plus every modifier below. Weapons bear 60° to each side of the facing, and "
        "one in an arm 60° more on its own side. Cover of {woods} between two hexes blocks sight."
    )
    yield Entry(_("The roll"), words.format(woods=rules.woods_block))
    yield Entry(_("Gunnery"), figure=str(rules.gunnery))
    yield Entry(_("Kicking"), figure=str(rules.kicking))
    gaits = _("Attacker stood still"), _("Attacker walked"), _("Attacker ran"), _("Attacker jumped")
    ranges = _("Short range"), _("Medium range"), _("Long range")
    named = [*zip(gaits, rules.gait, strict=True), *zip(ranges, rules.range, strict=True)]
    moved = _("Hexes that the target moved: {hexes} or more")
    named += ((moved.format(hexes=hexes), amount) for amount, hexes in enumerate(rules.target_moved, 1))
    named += [
        (_("Target jumped"), rules.target_jumped),
        (_("Unknown contact"), rules.contact),
        *((_(row.name), row.cover) for row in tables.terrain.values()),
        (_("Partial cover"), rules.partial_cover),
        (_("Target immobile"), rules.immobile),
        (_("Return fire"), rules.return_fire),
    ]
    yield from (_signed(title, amount) for title, amount in named if amount)
    chances = " · ".join(f"{needed}:\N{NO-BREAK SPACE}{percent(ways_to_reach(needed))}" for needed in range(3, 13))
    yield Entry(_("The chance of each roll"), chances)
    words = _(
        "A hit takes armour, then structure, and passes inward. Rear armour is thin. A lost part takes its weapons "
        "with it, and losing the head or the centre torso destroys the mech."
    )
    yield Entry(_("Damage"), words)


def heat(tables: Tables) -> Iterator[Entry]:
    rules = tables.rules.heat
    words = _(
        "Weapons make heat. So does moving: {walk} to walk, {run} to run, and 1 a hex but at least {jump} to jump. "
        "A mech sheds some as its turn ends, and up to {water} more in water. It returns fire once a round, as long "
        "as its heat stays at {limit} or less."
    )
    _still, walk, run, jump = rules.gait
    yield Entry(_("Heat"), words.format(walk=walk, run=run, jump=jump, water=max(rules.water), limit=rules.return_fire))
    for level in sorted({*rules.slows, *rules.spoils_aim, *(level for level, _roll in rules.shutdown)}):
        slowed, spoilt, roll = slowing(tables, level), aim_penalty(tables, level), roll_to_keep_running(tables, level)
        effects = [_("−{count} MP").format(count=slowed)] * bool(slowed)
        effects += [_("{amount:+} to the roll needed").format(amount=spoilt)] * bool(spoilt)
        effects += [_("{chance} to shut down").format(chance=percent(36 - ways_to_reach(roll)))] * bool(roll)
        yield Entry(_("Heat {level}: {effects}").format(level=level, effects=" · ".join(effects)))


def contacts(tables: Tables) -> Iterator[Entry]:
    rules = tables.rules
    words = _(
        "An enemy within a mech's sensors, or in its sight and weapon range, shows as a question mark. You know its "
        "place and side, and nothing more."
    )
    yield Entry(_("Unknown contact"), words)
    words = _("You see the mech and its card once it is near and in sight, or once it fires at you.")
    yield Entry(_("Identified"), words)
    yield Entry(_("Range at which a contact is identified"), figure=str(rules.identify_range))
    yield Entry(_("Range of a held relay's sensors"), figure=str(rules.bases.relay_sensors))
    yield Entry(_("Rounds for which a lost contact stays marked"), figure=str(rules.ghost_rounds))
