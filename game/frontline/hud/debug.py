"""Frontline's own debug overlays."""

from collections.abc import Iterator

import esper

from components.frontline.board import Hex, Sightline
from components.frontline.forecast import Scoring
from components.frontline.mech import Place
from components.frontline.scene import Cursor, Ground, Knowledge, Preview, Shown, Tile
from components.images import Lettering
from components.input import Input, Rect
from components.language import _
from components.palette import DANGER, GOLD, GOOD, ICE, MUTED
from components.scene import Label, Overlays, Text, Tier
from game.frontline.hud.layout import layout
from game.screens.inspector import Inspector
from game.session import BaseSession
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import on_map
from systems.frontline.rules.sight import sightline
from systems.scene import shapes
from systems.scene.frontline.layout import centre, hexagon
from systems.scene.frontline.planning import is_enemy
from systems.world import each, the

SIGHT_RADIUS = 12  # hexes
Note = tuple[Hex, str, str]  # words and colour


def _scoring(session: BaseSession) -> Scoring | None:
    overlays = the(Overlays)
    scoring: Scoring | None = session.explanation if "bot" in overlays.on and overlays.secrets_allowed else None
    return scoring


class HexNotesSystem(esper.Processor):
    """Writes on the hexes: the MP to reach each, what lies on the line to it, and how the bot scored it."""

    def __init__(self, session: BaseSession) -> None:
        self._session = session
        self._drawn: object = None

    def process(self) -> None:
        on, ground, preview, scoring = the(Overlays).on, the(Ground), the(Preview), _scoring(self._session)
        ground.numbered = "grid" in on
        paths = preview.paths if "costs" in on else {}
        eye = _eye()
        if (paths, eye, scoring, ground.land.fallen) == self._drawn:
            return
        self._drawn = paths, eye, scoring, ground.land.fallen
        costs = [(place, _("{count} MP").format(count=path.end.stride.spent), ICE) for place, path in paths.items()]
        labels: dict[Hex, list[Label]] = {}
        for place, words, colour in (*costs, *_sight_notes(eye), *_bot_notes(scoring)):
            stack = labels.setdefault(place, [])
            stack.append(Label(Lettering(words, 15, "Bold", 0.5, outlined=True), 0, 15 * len(stack) - 4, colour))
        ground.notes = {place: Text(tuple(stack)) for place, stack in labels.items()}


def _sight_notes(eye: Hex | None) -> Iterator[Note]:
    land = the(Ground).land
    for place in within(eye, SIGHT_RADIUS) if eye else ():
        if eye and place != eye and on_map(land, place):
            yield place, *_verdict(sightline(land, eye, place))


def _eye() -> Hex | None:
    """Where the sight overlay looks from, if it is on."""
    trail = the(Preview).trail
    return (trail[-1].hex if trail else the(Cursor).hex) if "sight" in the(Overlays).on else None


def _verdict(line: Sightline) -> tuple[str, str]:
    cover = line.woods + line.partial_cover
    return (_("blocked"), DANGER) if line.blocker else (f"+{cover}", GOLD) if cover else (_("clear"), GOOD)


class SightRaySystem(esper.Processor):
    """Draws the lines of sight to the pointer and to each enemy, and outlines the hexes that block them."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._entities: list[int] = []

    def process(self) -> None:
        eye, ground = _eye(), the(Ground)
        enemies = (shown.unit.hex for _entity, shown in each(Shown) if is_enemy(the(Knowledge), shown.unit))
        targets = [place for place in (*enemies, the(Cursor).hex) if place and place != eye] if eye else []
        if (eye, targets, ground.land.fallen, ground.gap) != self._drawn:
            self._drawn = eye, targets, ground.land.fallen, ground.gap
            for entity in self._entities:
                esper.delete_entity(entity, immediate=True)
            self._entities = [entity for target in targets if eye for entity in _ray(ground, eye, target)]


def _ray(ground: Ground, eye: Hex, target: Hex) -> Iterator[int]:
    line, start, end = sightline(ground.land, eye, target), centre(ground, eye), centre(ground, target)
    _words, colour = _verdict(line)
    yield shapes.line(start, end, colour, Tier.MARKS, width=2)
    yield shapes.circle(*end, 4, colour, Tier.MARKS)
    if line.blocker:
        x, y = centre(ground, line.blocker)
        yield shapes.polygon([(x + across, y + down) for across, down in hexagon(0.9)], colour, Tier.MARKS, line=3)


def _bot_notes(scoring: Scoring | None) -> Iterator[Note]:
    if scoring and scoring.scores:
        middling = sorted(score for _place, score in scoring.scores)[len(scoring.scores) // 2]
        for place, score in scoring.scores:
            chosen = place == scoring.chosen
            yield (
                place,
                f"[ {score:.1f} ]" if chosen else str(round(score)),
                GOLD if chosen else GOOD if score >= middling else DANGER,
            )


class ScoringPanel(Panel):
    tier = Tier.POPUP

    def __init__(self, session: BaseSession) -> None:
        super().__init__()
        self._session = session

    def shows(self) -> object:
        return _scoring(self._session)

    def paint(self, sheet: Sheet) -> None:
        scoring, at = _scoring(self._session), layout(sheet)
        assert scoring
        height = 34 + 16 * len(scoring.terms)
        x, y = sheet.width - at.margin - 184, at.end_turn.y - 76 - height
        sheet.panel(Rect(x, y, 184, height), GOLD, solid=False)
        sheet.text(
            x + 12,
            y + 16,
            _("The bot chose {column}, {row}").format(column=scoring.chosen[0], row=scoring.chosen[1]),
            14,
            GOLD,
        )
        for index, (name, amount) in enumerate(scoring.terms):
            sheet.text(x + 12, y + 35 + 16 * index, _(name), 13, MUTED, room=120)
            sheet.text(x + 172, y + 35 + 16 * index, f"{amount:+z.1f}", 13, align=RIGHT)


class HexInspector(Inspector):
    def found(self) -> tuple[list[int], object] | None:
        """With no pointer in the window, it takes the selected mech's hex."""
        unit = the(Preview).unit
        place = the(Cursor).hex if the(Input).inside or unit is None else unit.hex
        here = [entity for entity, shown in each(Shown) if shown.unit.hex == place]
        return (here + [entity for entity, tile in each(Tile) if tile.hex == place], Place(place)) if place else None
