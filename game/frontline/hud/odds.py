"""The odds of a shot, with every modifier named."""

from collections.abc import Iterator
from typing import NamedTuple

from components.frontline.commands import KICK
from components.frontline.forecast import Odds
from components.frontline.scene import Knowledge, Plan, Playback, Preview, Targeting
from components.input import Action, Rect
from components.language import N_, _, ngettext, tenths
from components.palette import DANGER, DIM, GOLD, GOOD, ICE, LINE, MUTED, TEXT
from components.scene import Tier
from game.frontline.hud.doll import body_tip
from game.frontline.hud.layout import Layout, layout
from game.frontline.hud.tips import percent
from game.frontline.hud.weapons import tally, triggers, weapon_name
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, measure
from systems.dice import ways_to_reach
from systems.frontline.rules.heat import aim_penalty, roll_to_keep_running, settled_heat, slowing
from systems.frontline.rules.land import terrain_at
from systems.scene.frontline.names import name_of
from systems.scene.frontline.planning import target_hex
from systems.scene.keys import key_badge
from systems.world import the

PITCH = 16  # pixels a row
NAME_ROOM = 90  # pixels for a weapon's name, before its modifier
SUM = N_("Two dice must reach the sum of gunnery and all these modifiers. Choose a weapon to use it or hold it.")
DAMAGE = N_("The average over many such volleys, misses included.")
HEAT = N_("The mech's heat when your turn ends, after this move, this volley and its cooling.")
ANSWER = N_("A mech that survives answers once a round, with the weapons that bear and as far as its heat allows.")
SIDES = {
    "front": N_("Strikes the front"),
    "left": N_("Strikes the left side"),
    "right": N_("Strikes the right side"),
    "rear": N_("Strikes the thin rear armour"),
}


class Row(NamedTuple):
    words: str
    figure: str = ""
    colour: str = MUTED
    figure_colour: str = TEXT
    note: str = ""  # a weapon's own modifier
    needed: str = ""
    bank: int | None = None
    tip: str = ""
    aside: str = ""  # the modifiers of the weapon above


def odds_rect(at: Layout) -> Rect | None:
    """It covers as little of the map as it can."""
    shot = the(Preview).targeting
    if shot is None:
        return None
    base = at.second
    rows = max(len([*_modifiers(shot)]) + 1.4, len([*_weapons(shot), *_outlook(shot)]) + 0.4)
    height = max(base.height, round(rows * PITCH) + 16)
    return base._replace(y=base.y + base.height - height, height=height)


def _locked(shot: Targeting) -> bool:
    return target_hex(the(Knowledge), the(Plan).target) == shot.hex


class OddsPanel(Panel):
    tier = Tier.POPUP

    def shows(self) -> object:
        preview = the(Preview)
        return (preview.targeting, preview.card, the(Plan).target) if preview.targeting else None

    def paint(self, sheet: Sheet) -> None:
        shot, rect = the(Preview).targeting, odds_rect(layout(sheet))
        assert shot and rect
        land, x, split = the(Knowledge).land, rect.x + 12, rect.x + rect.width - 268
        sheet.panel(rect, GOLD if shot.mounts else LINE)
        thing = shot.enemy or next((each for each in the(Knowledge).view.structures if each.hex == shot.hex), None)
        name = name_of(land, thing, the(Playback).names) if thing else _(terrain_at(land, shot.hex).name)
        sheet.text(x, rect.y + 18, name, 16, weight="Bold", room=split - x - 8)
        for index, row in enumerate(_modifiers(shot)):
            _paint_row(sheet, Rect(x, rect.y + 37 + PITCH * index, split - x - 10, 0), row)
        sheet.box(Rect(split, rect.y + 10, 1, rect.height - 20), LINE)
        line = Rect(split + 10, rect.y + 16, 246, 0)
        for row in _weapons(shot):
            _paint_row(sheet, line, row)
            line = line._replace(y=line.y + PITCH)
        outlook = list(_outlook(shot))
        top = rect.y + rect.height - 16 - PITCH * (len(outlook) - 1)
        sheet.box(Rect(line.x, top - 11, line.width, 1), LINE)
        for index, row in enumerate(outlook):
            _paint_row(sheet, line._replace(y=top + PITCH * index), row)
        if shot.enemy and (card := shot.enemy.card):
            sheet.spot(Rect(x, rect.y + 8, split - x, 20), tip=body_tip(card.body))
        if not _locked(shot):  # the pointer passes through, or the panel could cover the very enemy that calls it up
            sheet.spots.clear()


def _paint_row(sheet: Sheet, line: Rect, row: Row) -> None:
    action = None if row.bank is None else Action("weapon", row.bank)
    sheet.spot(Rect(line.x, line.y - PITCH / 2, line.width, PITCH), action, _(row.tip or SUM))
    right = line.x + line.width
    used = sheet.text(right, line.y, row.figure, 13, row.figure_colour, "SemiBold", RIGHT)
    if row.needed:
        used = 35 + sheet.text(right - 35, line.y, row.needed, 13, row.colour, align=RIGHT)
    sheet.text(line.x + NAME_ROOM + 2, line.y, row.note, 12, MUTED, "Regular", room=94)
    sheet.text(line.x + 12, line.y - 2, row.aside, 12, MUTED, "Regular", room=line.width - 12)
    sheet.text(line.x, line.y, row.words, 13, row.colour, room=line.width - used - 4 * bool(used))


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _modifiers(shot: Targeting) -> Iterator[Row]:
    """The range, what is struck or what is in the way, and the modifiers that all weapons share."""
    land, aim = the(Knowledge).land, shot.aim
    yield Row(_("Range"), ngettext("{count} hex", "{count} hexes", aim.distance).format(count=aim.distance), MUTED, ICE)
    if blocker := aim.sightline.blocker:
        if aim.sightline.woods >= land.tables.rules.aiming.woods_block:
            yield Row(_("Woods block the view"), colour=DANGER)
        elif terrain_at(land, blocker).strength:
            yield Row(_("A building blocks the view"), colour=DANGER)
        else:
            yield Row(_("A hill blocks the view"), colour=DANGER)
    elif aim.side:
        yield Row(_(SIDES[aim.side]), colour=GOOD if aim.side == "rear" else MUTED)
    guns = [odds for odds in aim.odds[:KICK] if odds.modifiers]
    if guns:
        yield Row(_(guns[0].modifiers[0][0]), str(guns[0].modifiers[0][1]))
    if guns or aim.odds[KICK].modifiers:
        yield from (Row(_(name), _signed(amount)) for name, amount in aim.modifiers)


def _weapons(shot: Targeting) -> Iterator[Row]:
    tables, card = the(Knowledge).land.tables, the(Preview).card
    assert card
    mounts = tables.mechs[card.design].mounts
    for bank in triggers(tables, card, shot, shot.mounts):
        name = " ".join(filter(None, (tally(bank), weapon_name(tables, mounts[bank.lead]))))
        yield from _weapon(name, shot.aim.odds[bank.lead], bank.number, bool(bank.firing))
    if (kick := shot.aim.odds[KICK]).modifiers:
        yield from _weapon(_(kick.weapon.name), kick, KICK, KICK in shot.mounts)


def _weapon(name: str, odds: Odds, number: int, chosen: bool) -> Iterator[Row]:
    """Its own modifiers go beside a short name, and under a long one."""
    kick, name = number == KICK, f"{key_badge(Action('weapon', number))}  {name}"
    notes = [f"{_(what)} {amount if kick else _signed(amount)}" for what, amount in odds.modifiers[not kick :]]
    if not notes:
        yield Row(name, _(odds.obstacle), MUTED, DIM)
        return
    needed, beside = f"{max(2, odds.needed)}+", notes[0] if measure(name, 13) <= NAME_ROOM else ""
    yield Row(name, percent(odds.ways), TEXT if chosen else MUTED, GOLD if chosen else MUTED, beside, needed, number)
    yield from (Row("", note=note) for note in notes[1:]) if beside else [Row("", aside=", ".join(notes))]


def _outlook(shot: Targeting) -> Iterator[Row]:
    land, preview = the(Knowledge).land, the(Preview)
    assert preview.card
    heat = settled_heat(land, preview.card, preview.trail[-1].hex, shot.mounts)
    risk, slowed, aim = (
        36 - ways_to_reach(roll_to_keep_running(land.tables, heat)),
        slowing(land.tables, heat),
        aim_penalty(land.tables, heat),
    )
    yield Row(_("Expected damage"), tenths(shot.damage), figure_colour=GOLD, tip=DAMAGE)
    if risk:
        yield Row(
            _("Heat to come: {chance} to shut down").format(chance=percent(risk)), str(heat), DANGER, DANGER, tip=HEAT
        )
    elif aim or slowed:
        words = _("Heat to come: −{mp} MP, +{aim} to aim") if aim else _("Heat to come: −{mp} MP")
        yield Row(words.format(mp=slowed, aim=aim), str(heat), GOLD, GOLD, tip=HEAT)
    else:
        yield Row(_("Heat to come"), str(heat), tip=HEAT)
    if not shot.mounts:
        return
    if shot.answer is None:
        yield Row(_("It may return fire"), "?", tip=ANSWER)
    elif shot.answer:
        yield Row(_("Expected return fire"), tenths(shot.answer), DANGER, DANGER, tip=ANSWER)
    elif shot.enemy:
        yield Row(_("It cannot return fire"), colour=GOOD, tip=ANSWER)
