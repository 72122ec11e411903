"""The build options and the queue."""

from itertools import batched

from components.frontline.base import Base, Job
from components.frontline.scene import Aids, Knowledge
from components.frontline.tables import Tables
from components.input import Action, Input, Rect
from components.language import _, ngettext, pgettext
from components.palette import BLUE, DANGER, DIM, GOLD, HOVER, ICE, LINE, MUTED, TEXT, WELL, WHITE
from components.scene import Viewport
from game.frontline.hud.doll import portrait, short_name
from game.frontline.hud.layout import Layout, layout
from game.frontline.hud.odds import odds_rect
from game.frontline.hud.tips import option_tip
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet
from systems.frontline.rules.bases import base_of, build_options, builders, price, row_of, why_not_build
from systems.scene.frontline.fixtures import structure_images
from systems.scene.frontline.planning import may_order
from systems.world import the

QUEUE_WIDTH = 152
OPTIONS = 4  # shown at once; a tab with more is turned like a book


def build_rect(at: Layout) -> Rect | None:
    """Where the panel is, while it shows. In the card's place, it shows only when asked for."""
    wanted = base_of(the(Knowledge).view) and (at.second != at.card or the(Aids).building)
    return at.second if wanted and not odds_rect(at) else None


def tabs(tables: Tables) -> list[tuple[str, list[str]]]:
    """The fighting mechs by weight, in two halves, and then all the rest."""
    mechs = sorted(
        (key for key, design in tables.mechs.items() if not design.decoy), key=lambda key: tables.mechs[key].tons
    )
    rest = [kind for kind in build_options(tables) if kind not in mechs]
    return [
        (pgettext("tab of mechs", "Light"), mechs[: len(mechs) // 2]),
        (pgettext("tab of mechs", "Heavy"), mechs[len(mechs) // 2 :]),
        (pgettext("tab of structures", "Support"), rest),
    ]


def _leaves(kinds: list[str]) -> list[tuple[str, ...]]:
    return list(batched(kinds, OPTIONS, strict=False)) or [()]


def _image(tables: Tables, kind: str) -> str:
    return (
        f"mechs/{tables.mechs[kind].model}_2" if kind in tables.mechs else structure_images(tables.structures[kind])[0]
    )


class BuildPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._page = self._leaf = 0

    def shows(self) -> object:
        for action in the(Input).actions:
            if action.name == "build_page":
                self._page, self._leaf = action.value, (self._leaf + 1) * (action.value == self._page)
        known = the(Knowledge)
        base = base_of(known.view)
        if not (base and build_rect(layout(the(Viewport)))):
            return None
        shown = self._page, self._leaf
        return base, known.view.structures, len(known.view.units), may_order(known), shown, the(Aids).placing

    def paint(self, sheet: Sheet) -> None:
        known, rect = the(Knowledge), build_rect(layout(sheet))
        base, pages = base_of(known.view), tabs(known.land.tables)
        assert rect and base
        sheet.panel(rect)
        x, room = rect.x + 12, rect.width - QUEUE_WIDTH - 32
        left = x + sheet.caption(x, rect.y + 19, _("Build")) + 12
        width = (x + room - left) // len(pages)
        for index, (name, kinds) in enumerate(pages):
            tab, action = Rect(round(left + index * width), rect.y + 8, width - 4, 21), Action("build_page", index)
            chosen = index == self._page
            sheet.box(tab, HOVER if chosen or action == sheet.lit else "", ICE + "80" if chosen else LINE, 4)
            count = len(_leaves(kinds)) if chosen else 1
            words = f"{name} {self._leaf % count + 1}/{count}" if count > 1 else name
            sheet.text(
                tab.x + tab.width / 2,
                tab.y + 11,
                words,
                13,
                TEXT if chosen else MUTED,
                align=CENTRE,
                room=tab.width - 4,
            )
            sheet.spot(tab, action, _("Choose it again for more.") if count > 1 else "")
        leaves, pitch = _leaves(pages[self._page][1]), room // OPTIONS
        for index, kind in enumerate(leaves[self._leaf % len(leaves)]):
            _option(sheet, Rect(x + index * pitch, rect.y + 34, pitch - 4, rect.height - 46), kind)
        _queue(sheet, Rect(rect.x + rect.width - QUEUE_WIDTH - 12, rect.y + 34, QUEUE_WIDTH, rect.height - 46), base)


def _option(sheet: Sheet, cell: Rect, kind: str) -> None:
    known, action = the(Knowledge), Action("build", kind)
    tables, base, middle, bottom = known.land.tables, base_of(known.view), cell.x + cell.width / 2, cell.y + cell.height
    reason, cost = why_not_build(tables, known.view, kind), price(tables, kind)
    sheet.box(cell, HOVER if action == sheet.lit else WELL, ICE if the(Aids).placing == kind else "", 4)
    frame = Rect(cell.x + 8, cell.y + 5, cell.width - 16, cell.height - 45)
    portrait(sheet, frame, _image(tables, kind), known.view.seat, "#7C8696" if reason else WHITE)
    sheet.text(
        middle,
        bottom - 29,
        *short_name(_(row_of(tables, kind).name), cell.width - 2, 13 if cell.width > 66 else 12),
        MUTED if reason else TEXT,
        align=CENTRE,
        room=cell.width - 2,
    )
    colour = DANGER if base and cost > base.credits else GOLD
    width = sheet.text(middle + 6, bottom - 12, str(cost), 13, colour, "SemiBold", CENTRE)
    sheet.image(icons.COIN, middle - width / 2 - 2, bottom - 12, colour, 0.6)
    sheet.spot(
        cell, action if may_order(known) else None, f"{option_tip(tables, kind)}\n{_(reason) if reason else ''}".strip()
    )


def _queue(sheet: Sheet, rect: Rect, base: Base) -> None:
    known = the(Knowledge)
    tables = known.land.tables
    sheet.caption(rect.x, rect.y - 15, _("Queue"))
    sheet.text(
        rect.x + rect.width, rect.y - 15, f"{len(base.queue)} / {tables.rules.bases.queue}", 13, MUTED, align=RIGHT
    )
    if not base.queue:
        sheet.box(rect, line=LINE, radius=4)
        sheet.paragraph(
            rect.x + 10,
            rect.y + 18,
            _("Nothing on order. Choose something to build."),
            rect.width - 20,
            13,
            DIM,
        )
        return
    working, pitch = builders(tables, base, known.view.structures), min(52, (rect.height + 3) // len(base.queue))
    for index, job in enumerate(base.queue):
        _job(sheet, Rect(rect.x, rect.y + index * pitch, rect.width, pitch - 3), index, job, index in working)


def _job(sheet: Sheet, row: Rect, index: int, job: Job, working: bool) -> None:
    known = the(Knowledge)
    tables, tall, right = known.land.tables, row.height >= 40, row.x + row.width
    name, whole = _(row_of(tables, job.kind).name), row_of(tables, job.kind).rounds
    left = (
        ngettext("{count} round", "{count} rounds", job.rounds).format(count=job.rounds) if job.rounds else _("No room")
    )
    sheet.box(row, WELL, radius=4)
    x, y = row.x + (40 if tall else 6), row.y + (11 if tall else (row.height - 3) // 2)
    if tall:
        portrait(sheet, Rect(row.x + 4, row.y + 4, 32, row.height - 8), _image(tables, job.kind), known.view.seat)
        sheet.text(x, y + 16, left if working else _("Waiting"), 12, MUTED, "Regular")
    else:
        sheet.text(right - 42, y, str(job.rounds), 12, MUTED, align=RIGHT)
    sheet.text(x, y, name, 13, TEXT if working else MUTED, room=right - x - (36 if tall else 52))
    bar = Rect(x, row.y + row.height - (8 if tall else 3), right - x - 6, 4 if tall else 2)
    sheet.box(bar, LINE)
    sheet.box(
        bar._replace(width=max(3 * working, bar.width * (whole - job.rounds) // whole)), BLUE if working else MUTED
    )
    state = _("{name}: {left} to go.") if working else _("{name}: waits for a builder, then {left}.")
    sheet.spot(row, tip=state.format(name=name, left=left) if job.rounds else _("Something is standing in its way."))
    buttons = [(icons.CROSS, Action("cancel", index), _("Cancel, for a full refund"))]
    buttons += [(icons.UP, Action("hasten", index), _("Move up the queue"))] * (index > 0)
    for number, (icon, action, tip) in enumerate(buttons if may_order(known) else ()):
        spot = Rect(right - 19 - 18 * number, y - 8, 17, 16)
        if action == sheet.lit:
            sheet.box(spot, LINE, radius=3)
        sheet.image(icon, spot.x + 8, y, TEXT if action == sheet.lit else MUTED)
        sheet.spot(spot, action, tip)
