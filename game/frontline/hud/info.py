"""The info box for the hex under the pointer."""

from components.frontline.board import Hex
from components.frontline.scene import Cursor, Ground, Knowledge, Playback
from components.input import Rect
from components.language import _, ngettext
from components.match import SIDE_NAMES
from components.palette import GOLD, MUTED, TEXT
from components.scene import Camera, Tier, Viewport
from game.frontline.controls import BRIEFING
from game.frontline.hud.layout import Layout, layout
from game.frontline.hud.tags import chance_point
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from systems.frontline.rules.bases import row_of
from systems.frontline.rules.land import depth_at, floor_at, index_of, terrain_at
from systems.scene.camera import to_window
from systems.scene.frontline.names import name_of
from systems.scene.input import contains, spot_for
from systems.world import the

USUAL_HEIGHT = 106  # pixels, with four lines of facts
TAG_REACH = 110  # pixels from the middle of the widest tag to its end


class InfoBox(Panel):
    tier = Tier.HUD + 1

    def shows(self) -> object:
        place = the(Cursor).hex
        return (place, _title(place), _facts(place), spot_for(BRIEFING)) if place and not _hides_chance() else None

    def paint(self, sheet: Sheet) -> None:
        place = the(Cursor).hex
        assert place
        body, (width, x, top) = sheet.blank(), _place(layout(sheet))
        body.text(12, 18, _title(place), 15, weight="SemiBold", room=width - 24)
        y = 38.0
        for words, colour in _facts(place):
            y = body.paragraph(12, y, words, width - 24, 13, colour)
        sheet.panel(Rect(x, top, width, y), solid=False)
        sheet.paste(body, x, top)


def _place(at: Layout) -> tuple[int, float, float]:
    """Its width and its corner: under the minimap and a scenario's objectives or else beside the minimap."""
    objectives, minimap = spot_for(BRIEFING), at.minimap
    above = objectives.rect if objectives else minimap
    top = above.y + above.height + 8
    if not objectives or top + USUAL_HEIGHT <= at.end_turn.y - 76:
        return 184, minimap.x + minimap.width - 184, top
    return 166, minimap.x - 170, minimap.y


def _hides_chance() -> bool:
    """The chance to hit matters more than the ground."""
    if not (tag := chance_point()):
        return False
    (width, x, top), point = _place(layout(the(Viewport))), to_window(the(Camera), the(Viewport), *tag)
    return contains(Rect(x - TAG_REACH, top, width + 2 * TAG_REACH, USUAL_HEIGHT + 36), *point)


def _title(place: Hex) -> str:
    land, view = the(Ground).land, the(Playback).shown
    if structure := next((each for each in view.structures if each.hex == place), None):
        return name_of(land, structure)
    return _("Relay") if place in land.board.relays else _(terrain_at(land, place).name)


def _fixture_facts(place: Hex) -> list[tuple[str, str]]:
    ground, view = the(Ground), the(Playback).shown
    tables = ground.land.tables
    for structure in view.structures:
        if structure.hex == place:
            blueprint = tables.structures[structure.kind]
            words = (
                ngettext("{left} / {full} point", "{left} / {full} points", blueprint.points)
                if ground.lit is None or place in ground.lit
                else ngettext(
                    "{left} / {full} point when last seen", "{left} / {full} points when last seen", blueprint.points
                )
            )
            return [(words.format(left=structure.points, full=blueprint.points), TEXT), (_(blueprint.role), MUTED)]
    for relay in view.relays:
        if relay.hex == place:
            held = _("Unclaimed") if relay.seat is None else _("Held by {side}").format(side=_(SIDE_NAMES[relay.seat]))
            income = tables.rules.bases.relay_income
            words = ngettext(
                "End a turn beside it to take it. It pays {count} credit and 1 score a round.",
                "End a turn beside it to take it. It pays {count} credits and 1 score a round.",
                income,
            )
            return [(held, TEXT), (words.format(count=income), MUTED)]
    return []


def _facts(place: Hex) -> list[tuple[str, str]]:
    if fixture := _fixture_facts(place):
        return fixture
    ground, view = the(Ground), the(Playback).shown
    land, terrain, depth = ground.land, terrain_at(ground.land, place), depth_at(ground.land, place)
    wading = land.tables.rules.moving.wading
    if terrain.strength:
        left = terrain.strength - sum(scar.damage for scar in view.scars if scar.hex == place)
        facts = [_("Blocks movement and sight"), _("Strength {left} / {full}").format(left=left, full=terrain.strength)]
    else:
        extra = terrain.cost + wading[min(depth, len(wading) - 1)]
        facts = [_("+{count} MP to enter").format(count=extra)] if extra else []
    level = _("Its bed is at level {level}") if depth else _("Level {level}")
    facts.append(level.format(level=floor_at(land, place)))
    if terrain.cover:
        facts.append(_("Cover +{cover}, in it or behind it").format(cover=terrain.cover))
    if depth:
        facts.append(_("Depth {depth}: cover and cooling").format(depth=depth))
    if land.board.roads[index_of(land, place)]:
        facts.append(_("Road"))
    if ground.lit is not None and place not in ground.lit:
        facts.append(_("Out of sight"))
    notes = [
        _("Wreck: {unit}").format(unit=_(row_of(land.tables, wreck.design).name))
        for wreck in view.wrecks
        if wreck.hex == place
    ]
    notes += [
        _("Contact last seen in round {round}").format(round=ghost.round) for ghost in view.ghosts if ghost.hex == place
    ]
    notes += [_("Unknown contact") for unit in the(Knowledge).view.units if unit.hex == place and not unit.card]
    notes += [_("{side} mine").format(side=_(SIDE_NAMES[mine.seat])) for mine in view.mines if mine.hex == place]
    return [(words, MUTED) for words in facts] + [(words, GOLD) for words in notes]
