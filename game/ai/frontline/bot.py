"""The bot. Each turn it shares out duties, gives each mech the best move and attack that it finds, and then buys."""

from dataclasses import replace as changed
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from components.frontline.board import Hex
from components.frontline.commands import Build, Command, EndTurn, Order
from components.frontline.forecast import Path, Scoring
from components.frontline.mech import Stride
from components.frontline.view import Briefing, View
from game.ai.frontline import contacts, hunting
from game.ai.frontline.buying import has_idle_bay, requisition
from game.ai.frontline.candidates import order_for
from game.ai.frontline.duties import assign
from game.ai.frontline.fighters import Appraiser, Fighter
from game.ai.frontline.ground import minework, prizes
from game.ai.frontline.levels import Level, Tactics
from game.ai.frontline.matchups import Matchups
from game.ai.frontline.memory import Duty, Memory, Task, recalled
from game.ai.frontline.missions import may_stop, mission_duties, mission_prizes, open_goals, role_in
from game.ai.frontline.picture import Picture
from game.ai.frontline.routes import Atlas
from game.ai.frontline.scoring import Errand, Judge
from game.ai.frontline.search import best_move
from game.ai.frontline.volleys import best_attack
from systems.frontline.rules.bases import income
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import on_map, scarred, survey
from systems.frontline.rules.missions import has_base
from systems.frontline.rules.orders import Situation, situation

SLACK = {
    Task.SCOUT: 10,
    Task.HOLD: 2,
    Task.REPAIR: 1,
    Task.GUARD: 1,
}  # MP from the goal that are as good as being there
RETREAT = 2.0  # times the urgency of any other errand
BESIEGER = 2.5  # added to the worth of damage to a mech by a headquarters that is about to fall
STORMED = 5.0  # times the usual worth of damage to a headquarters, for a mech sent to destroy it
QUARRY = 1.5  # added to the worth of damage to a mech that an objective names
HASTE = {Task.REPAIR: RETREAT, Task.REACH: RETREAT}
COMPANY, SQUAD = 5, 3  # hexes within which friends share the enemy's fire, and how many usually do
STRUCTURES = 3  # the nearest are considered, besides the mechs


class Bot:
    def __init__(self, level: Level, briefing: Briefing, seat: int, seed: int) -> None:
        self._level, self._briefing, self._seat, self._seed = level, briefing, seat, seed
        self._memory, self._based = Memory(), has_base(briefing, seat)
        self._land = survey(briefing.board, briefing.tables)
        self._atlas, self._appraiser = Atlas(self._land), Appraiser(briefing.tables, level.tactics)
        self._matchups = Matchups(briefing.tables, self._appraiser)
        self._scoring: Scoring | None = None

    def decide(self, view: View) -> Command:
        picture, memory = self._observe(view), self._memory
        for handle in sorted(picture.own, key=lambda handle: self._precedence(picture, handle)):
            card = picture.own[handle].card
            if card and not (card.armament.fired or card.heat.shutdown) and (order := self._order(picture, handle)):
                memory.last_shot = view.round if order.attack else memory.last_shot
                return order
        self._scoring = None
        purchase = requisition(picture, self._level.spending, self._matchups, self._seed)
        if isinstance(purchase, Build) and not purchase.site and self._level.spending.pause:
            memory.idle = 0
        return purchase or EndTurn()

    def explain(self) -> Scoring | None:
        return self._scoring

    def remember(self) -> bytes:
        return msgspec.json.encode(self._memory)

    def recall(self, memory: bytes) -> None:
        found = recalled(memory, Memory())
        goals = (*found.trail.goals, *(duty.goal for duty in found.duties.values()))
        self._memory = found if all(on_map(self._land, goal) for goal in goals) else Memory()

    def _observe(self, view: View) -> Picture:
        memory, teams = self._memory, self._briefing.teams
        self._scoring, self._land = None, scarred(self._land, view.scars)
        if self._land is not self._atlas.land:
            self._atlas = Atlas(self._land)
        own = [unit for unit in view.units if unit.seat == self._seat]
        enemies = [unit for unit in view.units if teams[unit.seat] != teams[self._seat]]
        if view.round != memory.round:
            contacts.note_turn(memory, self._land, own, enemies)
        contacts.note_sightings(memory, enemies)
        if enemies:
            memory.met = memory.met or view.round
        picture = Picture(self._briefing, self._land, view, memory, self._appraiser)
        if view.round != memory.round:
            self._begin_turn(picture)
        if own and (self._briefing.mission or not self._based):
            hunting.follow(memory.trail, self._briefing, view)
        return picture

    def _begin_turn(self, picture: Picture) -> None:
        memory, view = self._memory, picture.view
        memory.round, memory.placed = view.round, []
        self._land.sightlines.clear()  # the mechs have moved, so few would be asked for again
        if self._based:
            for base in picture.headquarters(ours=False):
                paid = income(picture.tables, base.seat, [base], view.relays)
                memory.earned[base.seat] = memory.earned.get(base.seat, 0) + paid
            memory.idle += has_idle_bay(picture)
            memory.duties = assign(picture, self._level.strategy, self._atlas)
            memory.headquarters = sum(base.points for base in picture.headquarters(ours=True) if base.seat == view.seat)
        if self._briefing.mission:
            memory.duties = (memory.duties if self._based else {}) | mission_duties(picture, self._atlas)

    def _duty(self, handle: int) -> tuple[Task, tuple[Hex, ...]]:
        duty = self._memory.duties.get(handle)
        if duty is None and self._based:
            duty = Duty(Task.HOLD, self._briefing.board.starts[self._seat])
        if duty and duty.task is not Task.HUNT:
            return duty.task, (duty.goal,)
        return Task.HUNT, self._memory.trail.goals

    def _precedence(self, picture: Picture, handle: int) -> tuple[bool, int]:
        """First any that have moved and may now have a shot; then those in front, which makes room for the rest."""
        place = picture.own[handle].hex
        return handle not in self._memory.placed, min(distance(place, goal) for goal in self._duty(handle)[1])

    def _order(self, picture: Picture, handle: int) -> Order | None:
        me, placed = picture.own[handle], handle in self._memory.placed
        role = role_in(picture.view, handle)
        if role.stance == "passive" and role.goal in (None, me.hex):
            return None
        foes = [] if role.stance == "passive" else self._foes(picture, handle)
        if placed and not any(foe.target and distance(me.hex, foe.hex) <= me.battery.range for foe in foes):
            return None
        at, tactics = situation(self._briefing, self._land, picture.view, handle), self._tactics_now(picture, me)
        if placed or at.pose.stride != Stride():
            return order_for(at, Path(at.pose, ()), best_attack(at, at.pose, me, foes, tactics).attack)
        self._memory.placed.append(handle)
        random = Random(f"{self._seed} {picture.view.round} {handle}")
        errand = self._errand(picture, at, me, tactics)
        judge = Judge(at, me, foes, errand, self._appraiser.estimates, tactics, random)
        path, choice, self._scoring = best_move(at, judge, tactics, partial(may_stop, picture, handle))

        # A contact that the move will identify is better shot at in a second order, at its true odds.
        target = at.enemies.get(choice.target.hex) if choice.target else None
        close = picture.tables.rules.identify_range
        reveals = target and not target.card and distance(path.end.hex, target.hex) <= close
        return (reveals and order_for(at, path, None)) or order_for(at, path, choice.attack, choice.mine)

    def _foes(self, picture: Picture, handle: int) -> list[Fighter]:
        """The nearest mechs and structures. A structure that a mech stands on cannot be attacked."""
        place, (task, goals) = picture.own[handle].hex, self._duty(handle)
        mechs = sorted(picture.enemies, key=lambda foe: (foe.target is None, distance(place, foe.hex)))
        wanted = [relay.hex for relay in picture.view.relays if not picture.is_ours(relay.seat)]
        mechs = [self._weighed(picture, foe, wanted) for foe in mechs[: self._level.tactics.foes]]
        trodden, stormed = {unit.hex for unit in picture.view.units}, goals if task is Task.STORM else ()
        structures = [
            changed(foe, front=foe.front * STORMED) if foe.hex in stormed else foe
            for foe in picture.targets
            if foe.hex not in trodden
        ]
        structures.sort(key=lambda foe: (foe.hex not in stormed, distance(place, foe.hex)))
        return mechs + structures[:STRUCTURES]

    def _weighed(self, picture: Picture, foe: Fighter, wanted: list[Hex]) -> Fighter:
        """One that keeps a relay from being taken is worth more, even a decoy. So is one shelling the headquarters."""
        capture = self._level.tactics.capture
        extra = capture / max(foe.toughness, capture) * any(distance(foe.hex, relay) == 1 for relay in wanted)
        if distance(foe.hex, picture.home) <= foe.battery.best_range + 3:
            extra += BESIEGER * foe.real * (1 - picture.health())
        extra += QUARRY * any(foe.hex in goal.marks for goal in open_goals(picture.view))
        return changed(foe, front=foe.front + extra, rear=foe.rear + extra)

    def _errand(self, picture: Picture, at: Situation, me: Fighter, tactics: Tactics) -> Errand:
        task, goals = self._duty(at.unit.handle)
        urgency = 1.0 if task in (Task.HUNT, Task.SCOUT, Task.HOLD) else tactics.urgency * HASTE.get(task, 1)
        squad = [
            other.hex
            for handle, other in picture.own.items()
            if other is not me and self._duty(handle) == (task, goals)
        ]
        worth = prizes(picture, at, me, tactics, picture.relays_within(self._level.strategy.relays))
        if self._briefing.mission:
            for place, more in mission_prizes(picture, at.unit.handle, goals, tactics.capture).items():
                worth[place] = worth.get(place, 0) + more
        return Errand(
            field=self._atlas.field(goals),
            pull=tactics.approach * urgency / max(at.pace.run, at.pace.jump, 3),
            slack=0 if at.card.armament.mines or not me.real else SLACK.get(task, 0),
            stands_off=task in (Task.HUNT, Task.DEFEND, Task.STORM),
            squad=[] if task is Task.REPAIR else squad,
            prizes=worth,
            minework=minework(picture, at, tactics),
        )

    def _tactics_now(self, picture: Picture, me: Fighter) -> Tactics:
        """A mech is warier alone, and bolder the longer a stand-off lasts that its side is not winning."""
        tactics, memory, now = self._level.tactics, self._memory, picture.view.round
        wary = 1.0
        if not (picture.view.relays and picture.lead() > 0):
            quiet = max(0, now - (memory.last_shot or memory.met or now) - 1)
            wary = max(0.0, 1 - quiet / tactics.patience)
        leisure = 1.0 if picture.view.relays or picture.view.goals else tactics.leisure
        if not picture.view.relays:
            wary *= tactics.hardening ** (now - (memory.met or now))
        friends = sum(distance(me.hex, other.hex) <= COMPANY for other in (*picture.own.values(), *picture.allies))
        return replace(
            tactics,
            caution=tactics.caution * wary * leisure * (SQUAD / friends) ** tactics.company,
            return_fire=tactics.return_fire * wary,
            support=tactics.support * wary * leisure**3,
            approach=tactics.approach / leisure,
        )
