"""What a hex is worth for what stands by it: relays, pads, building sites and mines."""

from collections import defaultdict

from components.frontline.base import Relay
from components.frontline.board import Hex
from components.frontline.view import Card
from game.ai.frontline.fighters import Fighter
from game.ai.frontline.levels import Tactics
from game.ai.frontline.picture import Picture
from systems.frontline.rules.bases import base_of
from systems.frontline.rules.body import mended, points_left
from systems.frontline.rules.hexes import distance, within
from systems.frontline.rules.land import depth_at, is_open, terrain_at
from systems.frontline.rules.mines import blast_of
from systems.frontline.rules.orders import Situation

IN_THE_WAY = 6.0  # for standing where a structure is to go
SET_OFF = 0.15  # the chance that a mine goes off in a turn, with an enemy near enough to tread on it
DASH = 7  # hexes that an enemy may come in a turn


def prizes(picture: Picture, at: Situation, me: Fighter, tactics: Tactics, relays: list[Relay]) -> dict[Hex, float]:
    """For ending the move on each hex, to a side that wants these relays."""
    worth: dict[Hex, float] = defaultdict(float)
    view, span = picture.view, max(at.pace.run, at.pace.jump) + 2
    staying = [picture.own[handle] for handle in picture.memory.placed if handle in picture.own]

    def menaced(place: Hex) -> bool:
        return any(distance(enemy.hex, place) <= DASH for enemy in picture.enemies)

    for relay in relays:
        if distance(relay.hex, me.hex) > span or any(
            other is not me and other.real >= me.real and distance(other.hex, relay.hex) == 1 for other in staying
        ):
            continue
        if picture.is_ours(relay.seat):
            share = 0.5 * menaced(relay.hex)
        else:
            share = me.real * (0.3 if any(distance(enemy, relay.hex) == 1 for enemy in at.enemies) else 1.0)
        for place in within(relay.hex, 1):
            worth[place] += tactics.capture * share
    for pad in picture.pads():
        gain = _restored(picture, at.card, picture.tables.structures[pad.kind].repairs)
        for place in within(pad.hex, 1):
            worth[place] += tactics.mending * gain * me.front
    for mine in view.mines:
        if picture.is_ours(mine.seat) and distance(mine.hex, me.hex) <= span and menaced(mine.hex):
            for place, damage in blast_of(at.land, mine.hex).items():
                worth[place] -= SET_OFF * damage * me.front
    for job in base.queue if (base := base_of(view)) else ():
        if job.site:
            worth[job.site] -= IN_THE_WAY
    return dict(worth)


def _restored(picture: Picture, card: Card, points: int) -> int:
    return points_left(mended(picture.tables.mechs[card.design], card.body, points)) - points_left(card.body)


def minework(picture: Picture, at: Situation, tactics: Tactics) -> dict[Hex, float]:
    """For a sapper: enemy mines to clear, and the hexes that an enemy must tread to take a relay or reach the base."""
    if not picture.tables.mechs[at.card.design].finds:
        return {}
    work = {mine.hex: tactics.mine for mine in picture.view.mines if not picture.is_ours(mine.seat)}
    if not at.card.armament.mines:
        return work
    rings = [(relay.hex, 1) for relay in picture.held() if picture.is_contested(relay.hex)]
    spared = {place for structure in picture.structures for place in within(structure.hex, 1)}
    for centre, radius in rings or [(base.hex, 4) for base in picture.headquarters(ours=True)]:
        enemy = picture.enemy_start(centre)
        for place in within(centre, radius):
            nearer = distance(centre, enemy) - distance(place, enemy)
            if nearer >= radius - 1 and _can_mine(at, place) and place not in spared:
                work[place] = tactics.mine * (0.6 + 0.3 * nearer / radius + 0.1 * terrain_at(at.land, place).cover)
    return work


def _can_mine(at: Situation, place: Hex) -> bool:
    return is_open(at.land, place) and not (depth_at(at.land, place) or place in at.mines or place in at.built_on)
