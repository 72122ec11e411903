"""The end of a campaign's mission: the victory is entered, and the result page leads on."""

from functools import partial

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.campaign import Sortie
from components.frontline.view import View
from components.input import Action, Input, Rect
from components.language import N_, _
from components.palette import ICE, MUTED, TEXT
from game.app import App
from game.frontline.campaign.career import Career, standing
from game.frontline.campaign.roster import JOINS, LOST, READY, roster
from game.frontline.campaign.sorties import enter_victory
from game.frontline.hud.mission import bullet, goal_label
from game.frontline.hud.result import BattleResult
from game.scene import ask
from game.screens.result import Sequel
from game.session import BaseSession
from game.ui.sheet import Sheet
from systems.scene.frontline.objectives import own_goals
from systems.world import swap, the
lazy from game.frontline.campaign.scene import deploy_again, open_campaign

CAMPAIGN, ONWARD, RETRY = Action("campaign"), Action("next mission"), Action("retry")
ENTER_AGAIN = Action("enter victory")
CARDS = 96  # pixels high


class MissionResult(BattleResult):
    """It enters a victory as soon as the rules have one, since the player may leave before it has been shown."""

    def __init__(self, app: App, session: BaseSession, sortie: Sortie) -> None:
        super().__init__(session)
        self._app, self._sortie = app, sortie
        self._career: Career | None = None  # with this victory in it
        self._judged, self._notice = not session.live, ""
        swap(Sequel(words=N_("Campaign"), onward=ONWARD))

    def process(self) -> None:
        truth: View = self.session.standing
        if truth.outcome and not self._judged:
            self._judged = True
            if 0 in truth.outcome.winners:
                self._enter()
            else:
                swap(Sequel(words=N_("Retry"), onward=RETRY, leave_words=N_("Campaign"), leave=CAMPAIGN))
        super().process()
        if self._notice and self._opened:
            ask(self._notice)
            self._notice = ""
        for action in the(Input).actions:
            if action == RETRY:
                self._app.leave(partial(deploy_again, self._app, self._sortie))
            elif action in (CAMPAIGN, ONWARD):
                self._app.leave(partial(open_campaign, self._app, self._sortie, onward=action == ONWARD))
            elif action == ENTER_AGAIN:
                self._enter()

    def _enter(self) -> None:
        try:
            self._career, self._notice = enter_victory(
                self._sortie, self.session.standing, self.session.briefing.tables
            )
        except UserError as error:
            self._notice = _("The victory could not be saved.\n{cause}").format(cause=error)
            swap(Sequel(words=N_("Save again"), onward=ENTER_AGAIN))
        else:
            last = self._career.campaign.missions[-1].file == self._sortie.mission
            words = N_("Epilogue") if last else N_("Next mission")
            swap(Sequel(words=words, onward=ONWARD, leave_words=N_("Retry"), leave=RETRY))

    def paint_figures(self, page: Sheet, rect: Rect) -> None:
        sortie, career = self._sortie, self._career
        index = career.place_of(sortie.mission) if career else None
        chapter = career.campaign.missions[index] if career and index is not None and career.win_at(index) else None
        y, foot = rect.y + 12, rect.y + rect.height - CARDS
        if chapter and chapter.debriefing:
            y = page.paragraph(rect.x, y, _(chapter.debriefing), rect.width, 15, ICE) + 8
        for number, goal in [*enumerate(own_goals(), 1)][: int(foot - 18 - y) // 21]:
            bullet(page, rect.x + 9, y, number, goal)
            colour = TEXT if goal.state == "done" else MUTED
            page.text(rect.x + 26, y, goal_label(number, goal), 14, colour, room=rect.width - 26)
            y += 21
        stands = standing(sortie, self.session.standing)
        mechs = [
            (replace(mech, victories=mech.victories + bool(chapter)), READY) if alive else (mech, LOST)
            for mech, alive in zip(sortie.fielded, stands, strict=True)
        ]
        mechs += ((mech, JOINS) for mech in (chapter.joins if chapter else ()))
        if mechs:
            page.caption(rect.x, foot - 12, _("The company"))
        roster(page, Rect(rect.x, foot, rect.width, CARDS), mechs, self.session.briefing.tables)
