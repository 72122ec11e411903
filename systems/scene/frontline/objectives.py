"""A scenario in the scene: the objectives' marks on the map, and their news."""

from collections.abc import Iterator
from functools import cache

import esper

from components.frontline.mission import Goal, Note
from components.frontline.scene import Ground, Knowledge, Playback
from components.images import Figure, Lettering
from components.language import _
from components.match import REFEREE
from components.palette import DANGER, GOLD, INK
from components.scene import Camera, Label, Layer, Level, Position, Sprite, Text, Tier
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import on_map
from systems.scene.cues import cue
from systems.scene.drawing import figure, polygon
from systems.scene.frontline.layout import centre, hexagon
from systems.scene.frontline.units import shown_by_handle
from systems.scene.logbook import write_log
from systems.scene.notices import notify
from systems.world import put, the

ASIDE, OVERHEAD = 38, 64  # pixels from a unit's feet to its mark


def own_goals() -> list[Goal]:
    """Those of the seat's team. Someone who only watches is shown all."""
    view, teams = the(Playback).shown, the(Knowledge).briefing.teams
    return [goal for goal in view.goals if view.seat == REFEREE or teams[goal.objective.seat] == teams[view.seat]]


def numbered_goals() -> list[tuple[int, Goal]]:
    """With the numbers that they have on the map. The enemy's follow, with 0."""
    own = own_goals()
    return [*enumerate(own, 1), *((0, goal) for goal in the(Playback).shown.goals if goal not in own)]


class ObjectiveMarkSystem(esper.Processor):
    """Tints each open objective's area, and puts its number there and over the units that it names."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._areas = esper.create_entity(Position(0, 0), Level(Tier.PLATES - 2))
        self._pins = esper.create_entity(Position(0, 0), Level(Tier.MARKS))

    def process(self) -> None:
        ground, goals = the(Ground), the(Playback).shown.goals
        marks = {mark for goal in goals for mark in (*goal.marks, goal.objective.hex)}
        here = marks & {
            *(shown.unit.hex for _entity, shown in shown_by_handle().values()),
            *(structure.hex for structure in the(Playback).shown.structures),
        }
        scale = max(1, round(2 / the(Camera).zoom) / 2)  # so that the numbers can be read from afar
        if (goals, here, ground.gap, scale) == self._drawn:
            return
        self._drawn, areas, pins, labels = (goals, here, ground.gap, scale), list[Layer](), list[Layer](), []
        for number, goal in numbered_goals():
            if goal.state == "open":
                colour, middle = GOLD if number else DANGER, goal.objective.hex
                areas += _area(ground, goal, colour)
                manned = dict.fromkeys(centre(ground, mark) for mark in (*goal.marks, middle) if mark and mark in here)
                spots = [(x + ASIDE, y - OVERHEAD) for x, y in manned]
                for x, y in (*spots, *([centre(ground, middle)] if middle and middle not in here else ())):
                    beside = x + 24 * scale * sum(pin.y == y and 0 <= pin.x - x < 72 * scale for pin in pins)
                    pins.append(Layer(pin_figure(colour, 12 * scale), beside, y))
                    labels.append(Label(Lettering(str(number or "!"), round(13 * scale), "Bold", 0.5), beside, y, INK))
        put(self._areas, Sprite(tuple(areas)))
        put(self._pins, Sprite(tuple(pins)))
        put(self._pins, Text(tuple(labels)))


def _area(ground: Ground, goal: Goal, colour: str) -> Iterator[Layer]:
    places = within(goal.objective.hex, goal.objective.radius) if goal.objective.hex else ()
    return (Layer(_tint(colour), *centre(ground, place)) for place in places if on_map(ground.land, place))


@cache
def _tint(colour: str) -> Figure:
    return figure(polygon(hexagon(0.9), colour + "30", colour + "C0", 2))


@cache
def pin_figure(colour: str, size: float) -> Figure:
    return figure(polygon([(0, -size), (size, 0), (0, size), (-size, 0)], colour, INK, 1.5))


class ObjectiveNewsSystem(esper.Processor):
    """Logs each new message, and announces each objective that opens, is done or fails."""

    def __init__(self) -> None:
        self._goals = own_goals()
        self._notes: tuple[Note, ...] = ()

    def process(self) -> None:
        goals, notes = own_goals(), the(Playback).shown.notes
        before = [(goal.objective, goal.state) for goal in self._goals]
        news = [goal for goal in goals if (goal.objective, goal.state) not in before]
        fresh = [note.message for note in notes if note not in self._notes]
        self._goals, self._notes = goals, notes
        if news or fresh:
            write_log(lambda: [(words, None) for words in (*map(_news, news), *map(_, fresh))])
            cue("click")
        if news and not the(Playback).shown.outcome:
            notify(_news(news[0]))


def _news(goal: Goal) -> str:
    words = {"done": _("Objective done: {text}"), "failed": _("Objective failed: {text}")}
    return words.get(goal.state, _("New objective: {text}")).format(text=_(goal.objective.text))
