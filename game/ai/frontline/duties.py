"""Who goes where. As a turn begins, the side's mechs are shared out among the things that need doing."""

from typing import NamedTuple

from components.frontline.board import Hex
from game.ai.frontline.estimates import toughness
from game.ai.frontline.fighters import Fighter
from game.ai.frontline.levels import Strategy
from game.ai.frontline.memory import Duty, Task
from game.ai.frontline.picture import Picture, nearness, strength_near
from game.ai.frontline.routes import Atlas
from systems.frontline.rules.body import legs_left, mended, points_left
from systems.frontline.rules.hexes import distance

TAKING, HOLDING, DEFENDING, STORMING = 1.0, 0.8, 4.0, 2.0  # what each task is worth
RAID, SIEGE = 5, 12  # hexes from the headquarters within which an enemy is an intruder; the second once it is hit
PROWL = 6  # hexes from a held relay within which an enemy threatens it
LOYALTY = 0.7  # rounds by which a mech's present duty seems nearer, so that it does not dither
COMMITMENT = 0.75  # share of the odds for starting a storm at which one goes on
DESPERATION = 0.7  # share of its usual odds that a side takes when it is losing on score
MENDED = 0.85  # share of what can be restored at which a mech leaves the pad
LONGEST_RETREAT = 4  # rounds


class Need(NamedTuple):
    duty: Duty
    worth: float
    strength: float  # that it takes, in line mechs


def assign(picture: Picture, strategy: Strategy, atlas: Atlas) -> dict[int, Duty]:
    """The most rewarding need that the free mechs can meet gets the nearest of them, and so on."""
    duties, free = {}, {}
    for handle, me in picture.own.items():
        if duty := _repair(picture, strategy, atlas, handle) or _station(picture, handle):
            duties[handle] = duty
        else:
            free[handle] = me
    storm = _storm(picture, strategy, free)
    needs = _needs(picture, strategy)
    marches = {need.duty: {handle: _march(picture, atlas, handle, need.duty) for handle in free} for need in needs}
    sent: list[tuple[Hex, float]] = []
    while free and needs:
        bids = [(*_squad(need, free, marches[need.duty], sent), need) for need in needs]
        rating, squad, need = max(bids, key=lambda bid: bid[0])
        if rating <= (TAKING / STORMING / 1.5 if storm else 0):
            break
        needs.remove(need)
        for handle in squad:
            duties[handle] = need.duty
            sent.append((need.duty.goal, free.pop(handle).strength))
    rally = storm or _rally(picture, strategy, free, sent)
    return duties | dict.fromkeys(free, rally)


def _needs(picture: Picture, strategy: Strategy) -> list[Need]:
    odds = strategy.odds * (DESPERATION if picture.lead() < 0 else 1)

    def against(place: Hex) -> float:
        return odds * picture.threat(place) - strength_near(picture.allies, place)

    needs = []
    for relay in picture.view.relays:
        depth = picture.depth(relay.hex)
        if depth > strategy.relays:
            continue
        if not picture.is_ours(relay.seat):
            unseen = odds * max(0.0, 5 * (depth - 0.6))  # the enemy's own ground is seldom empty
            needs.append(Need(Duty(Task.TAKE, relay.hex), TAKING, against(relay.hex) + unseen))
        elif any(enemy.real > 0.5 and distance(enemy.hex, relay.hex) <= PROWL for enemy in picture.enemies):
            needs.append(Need(Duty(Task.HOLD, relay.hex), HOLDING, against(relay.hex)))
    for base in picture.headquarters(ours=True) if strategy.defends else ():
        hit = base.seat == picture.view.seat and base.points < picture.memory.headquarters
        near = [enemy for enemy in picture.enemies if distance(enemy.hex, base.hex) <= (SIEGE if hit else RAID)]
        if strength := sum(enemy.strength for enemy in near):
            first = min(near, key=lambda enemy: (enemy.real < 0.5, distance(enemy.hex, base.hex)))
            peril = 1.5 - base.points / picture.tables.structures[base.kind].points
            needs.append(Need(Duty(Task.DEFEND, first.hex), DEFENDING * peril * strength, strength))
    return needs


def _march(picture: Picture, atlas: Atlas, handle: int, duty: Duty) -> float:
    """Rounds that it seems to take a mech to get there."""
    before = picture.memory.duties.get(handle)
    loyal = before is not None and (before.goal == duty.goal or before.task is duty.task is Task.DEFEND)
    return max(0.0, atlas.rounds(picture.own[handle], duty.goal) - LOYALTY * loyal)


def _squad(
    need: Need, free: dict[int, Fighter], marches: dict[int, float], sent: list[tuple[Hex, float]]
) -> tuple[float, list[int]]:
    """The nearest mechs that are enough, with the help of those sent nearby, and the reward for each one's time."""
    short = need.strength - sum(strength * nearness(goal, need.duty.goal) for goal, strength in sent)
    squad = []
    for handle in sorted(free, key=marches.__getitem__):
        squad.append(handle)
        short -= free[handle].strength
        if short <= 0:
            break
    if short > 0 and need.duty.task is not Task.DEFEND:
        return 0.0, []
    return need.worth / (1 + max(1.0, marches[squad[-1]])) / len(squad) ** 0.5, squad


def _storm(picture: Picture, strategy: Strategy, free: dict[int, Fighter]) -> Duty | None:
    """The headquarters to go for, if the side is so much the stronger. Without relays nothing else can win."""
    own = sum(me.strength for me in free.values()) + sum(ally.strength for ally in picture.allies if ally.card) / 2
    storming = {duty.goal for duty in picture.memory.duties.values() if duty.task is Task.STORM}
    ripeness = 1.0 if picture.view.relays else max(0.0, 1 - 1.5 * picture.view.round / picture.tables.rules.round_limit)
    for base in sorted(picture.headquarters(ours=False), key=lambda base: distance(base.hex, picture.home)):
        health = base.points / picture.tables.structures[base.kind].points
        odds = strategy.storm * ripeness * (COMMITMENT if base.hex in storming else 1) * (0.5 + health / 2)
        if own >= odds * (picture.army_of(base.seat) + strength_near(picture.targets, base.hex)):
            return Duty(Task.STORM, base.hex)
    return None


def _rally(picture: Picture, strategy: Strategy, free: dict[int, Fighter], sent: list[tuple[Hex, float]]) -> Duty:
    """The rest go where the fighting is hardest, or else gather at the foremost place that they can hold."""
    if sent and picture.threat(hardest := max((goal for goal, _strength in sent), key=picture.threat)) > 0.5:
        return Duty(Task.HOLD, hardest)
    own = sum(me.strength for me in free.values())
    posts = [relay.hex for relay in picture.held()] + [goal for goal, _strength in sent]
    safe = [post for post in posts if strategy.odds * picture.threat(post) <= own + strength_near(picture.allies, post)]
    front = picture.enemy_start(picture.home)
    return Duty(Task.HOLD, min(safe, key=lambda post: distance(post, front), default=picture.home))


def _repair(picture: Picture, strategy: Strategy, atlas: Atlas, handle: int) -> Duty | None:
    """A mech that is badly hurt or out of ammunition goes to a pad, and stays until it is mended."""
    me, pads = picture.own[handle], picture.pads()
    if not (pads and me.card and legs_left(me.card.body) == 2 and me.real):
        return None
    card, design = me.card, picture.tables.mechs[me.card.design]
    whole, before = mended(design, card.body, points_left(picture.appraiser.fresh[card.design].body)), picture.memory
    resting = handle in before.duties and before.duties[handle].task is Task.REPAIR
    hurt = me.toughness < toughness(whole) * (MENDED if resting else strategy.retreat)
    rearmed = picture.appraiser.estimates.rearmed(card)
    if not (hurt or me.battery.heft < rearmed.heft / 2 or (design.mines and not card.armament.mines)):
        return None
    pad = min(pads, key=lambda pad: distance(pad.hex, me.hex))
    return Duty(Task.REPAIR, pad.hex) if atlas.rounds(me, pad.hex) <= LONGEST_RETREAT else None


def _station(picture: Picture, handle: int) -> Duty | None:
    """A decoy stands at a held relay, which it keeps from the enemy; a sapper mines the ground round one."""
    me = picture.own[handle]
    if not me.card or (me.real and not me.card.armament.mines):
        return None
    posts = [relay.hex for relay in picture.held()]
    if me.real:
        mined = [mine.hex for mine in picture.view.mines]
        posts = [post for post in posts if sum(distance(post, mine) == 1 for mine in mined) < 2]
        posts = [post for post in posts if picture.depth(post) > 0.3 and picture.threat(post) < 2]
    else:  # where it looks like a garrison, and is not seen through at once
        others = [other.hex for other in picture.own.values() if other is not me]
        posts = [post for post in posts if all(distance(post, other) > 1 for other in others)] or posts
    if not posts:
        return None if me.real else Duty(Task.HOLD, picture.home)
    return Duty(Task.HOLD, max(posts, key=lambda post: picture.depth(post) - distance(post, me.hex) / 60))
