"""The company, as a row of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from components.frontline.campaign import Veteran
from components.frontline.tables import Tables
from components.input import Rect
from components.language import N_, _, ngettext
from components.palette import DANGER, DIM, GOLD, GOOD, MUTED, TEXT, WELL, WHITE
from game.frontline.hud.doll import portrait
from game.ui import icons
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure

WIDEST, NARROWEST = 110, 56  # pixels from one card to the next


class State(NamedTuple):
    words: str = ""  # untranslated; with none, the card names the design
    colour: str = MUTED
    absent: bool = False


READY, JOINS, SPARE = State(), State(N_("Joins"), GOOD), State(N_("Replacement"), GOLD)
LOST, RESTING = State(N_("Lost"), DANGER, absent=True), State(N_("In reserve"), absent=True)


def roster(sheet: Sheet, rect: Rect, mechs: Sequence[tuple[Veteran, State]], tables: Tables) -> None:
    """If not all fit, the last card counts the rest."""
    known = [(mech, state) for mech, state in mechs if mech.kind in tables.mechs]
    most = int(rect.width + 4) // NARROWEST
    shown = known if len(known) <= most else known[: most - 1]
    pitch = min(WIDEST, int(rect.width + 4) // max(1, min(most, len(known))))
    for index, (mech, state) in enumerate(shown):
        _card(sheet, rect._replace(x=rect.x + index * pitch, width=pitch - 4), mech, state, tables)
    if rest := known[len(shown) :]:
        cell = rect._replace(x=rect.x + len(shown) * pitch, width=pitch - 4)
        sheet.box(cell, WELL, radius=4)
        sheet.text(cell.x + cell.width / 2, cell.y + cell.height / 2, f"+{len(rest)}", 17, MUTED, align=CENTRE)
        sheet.spot(cell, tip=", ".join(_(mech.name or tables.mechs[mech.kind].name) for mech, _state in rest))


def _card(sheet: Sheet, cell: Rect, mech: Veteran, state: State, tables: Tables) -> None:
    design, middle, foot = tables.mechs[mech.kind], cell.x + cell.width / 2, cell.y + cell.height
    name, room = _(mech.name or design.name), cell.width - 4
    sheet.box(cell, WELL, state.colour + "90" if state.words else "", 4)
    frame = Rect(cell.x + 4, cell.y + 4, cell.width - 8, cell.height - 39)
    portrait(sheet, frame, f"mechs/{design.model}_2", 0, DIM if state.absent else WHITE)
    short = name.split()[-1] if 0.66 * measure(name, 13, "SemiBold") > room else name  # the tooltip has it whole
    sheet.text(middle, foot - 25, short, 13, MUTED if state.absent else TEXT, "SemiBold", CENTRE, room)
    sheet.text(middle, foot - 10, _(state.words or design.name), 12, state.colour, align=CENTRE, room=room)
    if mech.victories:
        used = sheet.text(cell.x + cell.width - 5, cell.y + 10, str(mech.victories), 11, GOLD, "Bold", RIGHT)
        sheet.image(icons.UP, cell.x + cell.width - 11 - used, cell.y + 10, GOLD)
    record = ngettext("{count} victory", "{count} victories", mech.victories).format(count=mech.victories)
    sheet.spot(cell, tip=f"{name}\n{_(design.name)}. {_(design.role)}\n{record}")
