"""What the campaign screen shows: the missions on the left, and the chosen one on the right."""

from components.frontline.mission import Goal
from components.frontline.scenario import DIFFICULTIES
from components.frontline.scene import Ground
from components.input import Action, Input, Rect
from components.language import N_, _, ngettext
from components.palette import BLUE, DIM, GOLD, HOVER, ICE, INK, LINE, MUTED, NAVY, TEXT, WELL
from components.scene import Menu
from game.frontline.campaign.career import resting
from game.frontline.campaign.choosing import Choice
from game.frontline.campaign.roster import READY, RESTING, SPARE, roster
from game.frontline.hud.minimap import MAST, fit, map_picture, spot_of
from game.frontline.hud.mission import briefing_text, paint_briefing
from game.screens.lobby import PLAYERS
from game.screens.menus import BACK, Page
from game.ui import icons
from game.ui.panel import Panel
from game.ui.reading import Reading, prose
from game.ui.sheet import CENTRE, Sheet, wrap
from game.ui.widgets import button, choice, dialog, main_button, stepper
from resources.campaign_files import campaign_folders
from systems.scene.frontline.objectives import pin_figure
from systems.world import the

LEVELS = {
    "easy": N_("Fewer enemies, who fight carelessly."),
    "normal": N_("A fair fight."),
    "hard": N_("More enemies, who fight well."),
}


def columns(width: int, height: int) -> tuple[Rect, Rect]:
    """The list's, and the mission's. A wide window shows the ground between them."""
    left, margin = (300, 20) if width >= 1000 and height >= 600 else (204, 6)
    wide, high = min(540, width - left - 2 * margin), min(680, height - 2 * margin)
    return Rect(0, 0, left, height), Rect(width - margin - wide, (height - high) // 2, wide, high)


class CampaignPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._story, self._file, self._keys = Reading(), the(Choice).file, [*campaign_folders()]

    def shows(self) -> object:
        chosen = the(Choice)
        if chosen.file is not self._file:
            self._story, self._file = Reading(), chosen.file
        return chosen.career, chosen.index, self._story.follow(() if the(Menu).pages else the(Input).actions)

    def paint(self, sheet: Sheet) -> None:
        """Deploy comes first, so that Enter takes it."""
        left, right = columns(sheet.width, sheet.height)
        sheet.modal = True
        self._mission(sheet, right, the(Choice), roomy=left.width > 204)
        sheet.box(left, INK + "F0")
        sheet.box(Rect(left.width, 0, 1, left.height), LINE)
        margin = 20 if left.width > 204 else 10
        self._campaign(sheet, Rect(margin, right.y, left.width - 2 * margin, right.height), the(Choice))

    def _campaign(self, sheet: Sheet, rect: Rect, chosen: Choice) -> None:
        career, (x, y, width, height) = chosen.career, rect
        foot, pitch = y + height, 52 if height >= 660 else 42 if height >= 560 else 33
        if len(self._keys) > 1:
            pages = _("Campaign {number} of {count}")
            places = {key: pages.format(number=at, count=len(self._keys)) for at, key in enumerate(self._keys, 1)}
            stepper(sheet, Rect(x, y, width, 26), "campaign", places, career.key)
        else:
            sheet.caption(x, y + 16, _("Campaign"), GOLD)
        sheet.text(x, y + 42, _(career.campaign.title), 26 if pitch > 33 else 22, weight="Bold", room=width)
        top, rows = y + 64 + pitch // 8, int(height - 170) // pitch
        count = len(chosen.files) + (career.next_up is None)
        first = max(0, min(chosen.index - rows // 2, count - rows))  # the chosen one's neighbours are always in reach
        for row, index in enumerate(range(first, min(count, first + rows))):
            cell = Rect(x, top + row * pitch, width, pitch - 4)
            if index < len(chosen.files):
                _entry(sheet, cell, chosen, index)
            else:
                button(sheet, cell, _("Epilogue"), Action("page", EpiloguePage.name), accent=GOLD, size=15)
        sheet.caption(x, foot - 92, _("Difficulty"))
        levels = [(level, _(PLAYERS[level])) for level in DIFFICULTIES]
        choice(sheet, Rect(x, foot - 80, width, 30), "difficulty", levels, career.progress.difficulty)
        half = (width - 4) // 2
        button(sheet, Rect(x, foot - 38, half, 34), _("Back"), Action("title"), size=15)
        over = Action("ask to start over") if career.progress.wins else None
        button(sheet, Rect(x + half + 4, foot - 38, half, 34), _("Start over"), over, size=15)

    def _mission(self, sheet: Sheet, frame: Rect, chosen: Choice, roomy: bool) -> None:
        file, margin, tables = chosen.file, 20 if roomy else 12, the(Ground).land.tables
        x, width, foot = frame.x + margin, frame.width - 2 * margin, frame.y + frame.height - margin
        sheet.panel(frame)
        words = _("Play again") if chosen.career.win_at(chosen.index) else _("Deploy")
        main_button(sheet, Rect(x + width - 190, foot - 44, 190, 44), words, Action("deploy"), size=20)
        _remark(sheet, Rect(x, foot - 44, width - 202, 44), chosen)
        picture = Rect(0, frame.y + margin - 5, *((210, 150) if frame.height >= 660 else (132, 104)))
        _preview(sheet, picture._replace(x=x + width + 5 - picture.width), chosen)
        room, y = width - picture.width - 6, picture.y + 12
        number = _("Mission {number} of {count}").format(number=chosen.index + 1, count=len(chosen.files))
        sheet.caption(x, y, number, GOLD)
        sheet.text(x, y + 26, _(file.title), 28 if roomy else 24, weight="Bold", room=room)
        for row, line in enumerate(
            wrap(file.description and _(file.description), room, 14)[: int(picture.height - 50) // 18]
        ):
            sheet.text(x, y + 53 + 18 * row, line, 14, MUTED, room=room)
        cards = Rect(x, 0, width, 104 if roomy else 82)
        cards = cards._replace(y=foot - 54 - cards.height)
        top = picture.y + picture.height + 4
        goals = [Goal(each, "open") for each in chosen.scenario.objectives if each.seat == 0 and not each.hidden]
        story = Rect(x, top, width, cards.y - 26 - top)
        text = briefing_text(chosen.scenario.briefing.split("\n\n"), [*enumerate(goals, 1)], width, 15 if roomy else 14)
        paint_briefing(sheet, story, self._story, text)
        company, sortie = chosen.career.company_at(chosen.index), chosen.sortie
        spare = resting(company, len(sortie.fielded), tables)
        mechs = [(mech, READY if at < len(company) - len(spare) else SPARE) for at, mech in enumerate(sortie.fielded)]
        sheet.caption(x, cards.y - 12, _("The company"))
        roster(sheet, cards, [*mechs, *((mech, RESTING) for mech in spare)], tables)


def _entry(sheet: Sheet, cell: Rect, chosen: Choice, index: int) -> None:
    action = Action("mission", index) if chosen.career.is_open(index) else None
    lit, on, won = action and action == sheet.lit, index == chosen.index, chosen.career.win_at(index)
    fill = NAVY if on else HOVER if lit else WELL if action else WELL + "60"
    sheet.box(cell, fill, ICE if lit else BLUE if on else LINE if action else "", 5)
    y, colour = cell.y + cell.height / 2, TEXT if action else DIM
    sheet.text(cell.x + 16, y, str(index + 1), 15, GOLD if action else DIM, "Bold", CENTRE)
    sheet.text(
        cell.x + 32, y, _(chosen.files[index].title), 17 if cell.height > 32 else 15, colour, room=cell.width - 56
    )
    if won:
        sheet.image(icons.TICK, cell.x + cell.width - 14, y, GOLD)
    sheet.spot(cell, action, "" if action else _("Win the mission before this one first."))


def _remark(sheet: Sheet, rect: Rect, chosen: Choice) -> None:
    """The best victory so far, or else what the difficulty means."""
    if win := chosen.career.win_at(chosen.index):
        best = ngettext("Best: {level}, in {count} round", "Best: {level}, in {count} rounds", win.rounds)
        done = _("Optional objectives done: {count}").format(count=win.extras)
        lines = [best.format(level=_(PLAYERS[win.difficulty]), count=win.rounds), done]
    else:
        level = chosen.career.progress.difficulty
        lines = [_("Difficulty: {level}").format(level=_(PLAYERS[level])), *wrap(_(LEVELS[level]), rect.width, 13)]
    for row, line in enumerate(lines):
        y = rect.y + rect.height / 2 + 17 * (row - (len(lines) - 1) / 2)
        sheet.text(rect.x, y, line, 13, GOLD if win and not row else MUTED, room=rect.width)


def _preview(sheet: Sheet, frame: Rect, chosen: Choice) -> None:
    """It marks only what the player will know as the mission begins."""
    land, scenario = the(Ground).land, chosen.scenario
    rect = fit(land, frame)
    sheet.image(map_picture(land, None, int(rect.width), int(rect.height)), rect.x, rect.y)
    for relay in land.board.relays:
        sheet.image(MAST, *spot_of(land, rect, relay))
    for unit in scenario.units:
        if unit.hex and not unit.reserve and (unit.known or unit.seat == 0):
            sheet.side(unit.seat, *spot_of(land, rect, unit.hex), 0.7)
    for objective in scenario.objectives:
        if objective.hex and objective.seat == 0 and not objective.hidden:
            sheet.image(pin_figure(GOLD, 6), *spot_of(land, rect, objective.hex))


class EpiloguePage(Page):
    name = "epilogue"

    def __init__(self) -> None:
        super().__init__()
        self._story = Reading()

    def shows(self) -> object:
        return super().shows() and (self._story.follow(the(Input).actions),)

    def paint(self, sheet: Sheet) -> None:
        page, career, width = sheet.blank(), the(Choice).career, 600
        last = career.win_at(len(career.campaign.missions) - 1)
        lines = prose(career.campaign.ending.split("\n\n"), width - 48, 15)
        high = min(20 * len(lines), sheet.height - 300)
        main_button(page, Rect(width - 224, high + 222, 200, 44), _("The end"), BACK, size=18)
        page.caption(width / 2, 26, _("Epilogue"), MUTED, CENTRE)
        page.headline(width / 2, 56, _(career.campaign.title), 32, GOLD, width - 48)
        self._story.paint(page, Rect(24, 88, width - 48, high), lines, 15)
        mechs = [(mech, READY) for mech in (last.company if last else ())]
        page.caption(24, high + 104, _("The company"))
        roster(page, Rect(24, high + 116, width - 48, 96), mechs, the(Ground).land.tables)
        dialog(sheet, page, width, high + 286)
