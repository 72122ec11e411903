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

BOMBARDMENT = 15  # damage that a line mech does to a structure in a turn
RAID, SIEGE = 5, 12  # hexes from the headquarters within which an enemy is an intruder; the second once it is hit
BATTERED = 0.65  # share of its points below which the headquarters is in danger
PROWL = 6  # hexes from a held relay within which an enemy threatens it
COMMITMENT = 0.75  # share of the odds for starting a storm at which one goes on
DESPERATION = 0.93  # share of its odds that a side not ahead on score still asks for, with each round gone
MENDED = 0.85  # share of what can be restored at which a mech leaves the pad
LONGEST_RETREAT = 4  # rounds


class Need(NamedTuple):
    duty: Duty
    worth: float
    strength: float  # that it takes, in line mechs


def assign(picture: Picture, strategy: Strategy, atlas: Atlas) -> dict[int, Duty]:
    """The most rewarding need that the free mechs can meet gets the nearest of them, and so on."""
    duties: dict[int, Duty] = {}
    free = {}
    for handle, me in picture.own.items():
        if duty := _repair(picture, strategy, atlas, handle) or _station(picture, handle, duties):
            duties[handle] = duty
        else:
            free[handle] = me
    # A side that is winning on score has only its headquarters to lose.
    wary = strategy.defending > 0 and picture.health() < BATTERED and picture.lead() > 0
    storm = None if wary else _storm(picture, strategy, free)
    needs = _needs(picture, strategy)
    marches = {
        need.duty: {handle: _march(picture, strategy, atlas, handle, need.duty) for handle in free} for need in needs
    }
    sent: list[tuple[Hex, float]] = []
    while free and needs:
        bids = [(*_squad(need, free, marches[need.duty], sent), need) for need in needs]
        rating, squad, need = max(bids, key=lambda bid: bid[0])
        if rating <= (strategy.diverting if storm or wary else strategy.worthwhile):
            break
        needs.remove(need)
        for handle in squad:
            duties[handle] = need.duty
            sent.append((need.duty.goal, free.pop(handle).strength))
    if len(free) > 1 and not (storm or picture.enemies):
        scout = max(free, key=lambda handle: _sensors(picture, free[handle]))
        duties[scout] = Duty(Task.SCOUT, picture.enemy_start(free.pop(scout).hex))
    rally = storm or (Duty(Task.HOLD, picture.home) if wary else _rally(picture, strategy, free, sent))
    return duties | dict.fromkeys(free, rally)


def _sensors(picture: Picture, me: Fighter) -> int:
    return picture.tables.mechs[me.card.design].sensors if me.card else 0


def _needs(picture: Picture, strategy: Strategy) -> list[Need]:
    odds = strategy.odds * (DESPERATION**picture.view.round if picture.lead() <= 0 else 1)

    def against(place: Hex) -> float:
        return odds * picture.threat(place) - strength_near(picture.allies, place)

    needs = []
    for relay in picture.relays_within(strategy.relays):
        if not picture.is_ours(relay.seat):
            unseen = odds * max(0.0, 5 * (picture.depth(relay.hex) - 0.6))  # the enemy's own ground is seldom empty
            needs.append(Need(Duty(Task.TAKE, relay.hex), 1.0, against(relay.hex) + unseen))
        elif any(enemy.real > 0.5 and distance(enemy.hex, relay.hex) <= PROWL for enemy in picture.enemies):
            needs.append(Need(Duty(Task.HOLD, relay.hex), strategy.holding, against(relay.hex)))
    for base in picture.headquarters(ours=True):
        hit = max(0, picture.memory.headquarters - base.points) if base.seat == picture.view.seat else 0
        near = [enemy for enemy in picture.enemies if distance(enemy.hex, base.hex) <= (SIEGE if hit else RAID)]
        if strength := sum(enemy.strength for enemy in near):
            first = min(near, key=lambda enemy: (enemy.real < 0.5, distance(enemy.hex, base.hex)))
            raiders = sum(enemy.strength for enemy in near if distance(enemy.hex, base.hex) <= RAID)
            peril = max(hit, BOMBARDMENT * raiders) / base.points
            needs.append(Need(Duty(Task.DEFEND, first.hex), strategy.defending * peril, strength))
    return needs


def _march(picture: Picture, strategy: Strategy, atlas: Atlas, handle: int, duty: Duty) -> float:
    """Rounds that it seems to take a mech to get there."""
    before = picture.memory.duties.get(handle)
    loyal = before is not None and (before.goal == duty.goal or before.task is duty.task is Task.DEFEND)
    return max(0.0, atlas.rounds(picture.own[handle], duty.goal) - strategy.loyalty * loyal)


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
    """The headquarters to go for, if the side is so much the stronger, or if nothing else can win."""
    own = sum(me.strength for me in free.values()) + sum(ally.strength for ally in picture.allies if ally.card) / 2
    storming = {duty.goal for duty in picture.memory.duties.values() if duty.task is Task.STORM}
    ripeness = 1.0 if picture.view.relays else max(0.0, 1 - 1.5 * picture.view.round / picture.tables.rules.round_limit)
    last_throw = picture.is_losing_within(strategy.last_throw)
    for base in sorted(picture.headquarters(ours=False), key=lambda base: distance(base.hex, picture.home)):
        health = base.points / picture.tables.structures[base.kind].points
        odds = strategy.storm * ripeness * (COMMITMENT if base.hex in storming else 1) * (0.5 + health / 2)
        if last_throw or own >= odds * (picture.army_of(base.seat) + strength_near(picture.targets, base.hex)):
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


def _station(picture: Picture, handle: int, given: dict[int, Duty]) -> Duty | None:
    """A decoy stands at a held relay, which it keeps from the enemy, or else scouts; a sapper mines one."""
    me = picture.own[handle]
    if not me.card or (me.real and not me.card.armament.mines):
        return None
    posts = [
        relay.hex for relay in picture.held() if picture.is_contested(relay.hex) or picture.threat(relay.hex) > 0.5
    ]
    if me.real:
        mined = [mine.hex for mine in picture.view.mines]
        posts = [post for post in posts if sum(distance(post, mine) == 1 for mine in mined) < 2]
        posts = [post for post in posts if picture.threat(post) < 2]
    else:
        posts = [post for post in posts if Duty(Task.HOLD, post) not in given.values()]
        posts = posts or [relay.hex for relay in picture.view.relays if picture.is_contested(relay.hex)]
    if not posts:
        return None if me.real else Duty(Task.SCOUT, picture.enemy_start(me.hex))
    return Duty(Task.HOLD, min(posts, key=lambda post: distance(post, me.hex)))
