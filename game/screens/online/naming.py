"""The name that a player goes by."""

import esper

from components.errors import UserError
from components.input import Action, Field, Hotspots, Input, Rect
from components.language import _
from components.palette import MUTED
from components.settings import Settings
from game.net import limits
from game.net.invitation import may_be_invitation
from game.net.protocol import plain
from game.ui.field import text_field, typed
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet
from resources.settings import save_settings
from systems.scene.notices import notify
from systems.world import the

NAME = "name"


def own_name(settings: Settings) -> str:
    """By default it says nothing about the player or the machine."""
    return plain(settings.name, limits.NAME) or _("Pilot")


class NamingPanel(Panel):
    """A screen with a field for the name, which is remembered as soon as the player does anything but type."""

    def __init__(self) -> None:
        super().__init__()
        esper.component_for_entity(self.entity, Hotspots).typing = True
        self._kept = own_name(the(Settings))
        self.fields, self.active = {NAME: Field(self._kept, len(self._kept), selected=True)}, NAME
        self._naming = False  # the name has been clicked or typed in

    def process(self) -> None:
        state = the(Input)
        for action in (*([state.focus] if state.focus and state.focus.name == "field" else ()), *state.actions):
            self.act(action)
        super().process()

    def act(self, action: Action) -> None:
        if action.name in ("field", "clipboard"):
            self.active, self._naming = action.value, True
        elif action.name == "paste" and self.active == NAME and (not self._naming or may_be_invitation(action.value)):
            self.paste_elsewhere(action)
        elif action.name in ("text", "edit", "paste"):
            longest = limits.NAME if self.active == NAME else limits.CHAT
            before = self.fields[self.active]
            self.fields[self.active] = typed(before, action, longest)
            self._naming |= self.fields[self.active] != before
            if action.name != "edit":
                the(Input).focus = None  # so that Enter goes on
        elif self.fields[NAME].words != self._kept:
            self._kept = the(Settings).name = self.fields[NAME].words
            try:
                save_settings(the(Settings))
            except UserError as error:
                notify(str(error))

    def paste_elsewhere(self, action: Action) -> None:
        """The name is saved and told to the network, so it takes no paste that may have been meant for elsewhere."""
        secret = may_be_invitation(action.value)
        notify(_("An invitation goes under Join.") if secret else _("Choose your name first, to paste into it."))

    def shows(self) -> object:
        return tuple(self.fields.values()), self.active

    def paint_name(self, page: Sheet, right: float) -> None:
        page.text(right - 232, 35, _("Your name"), 14, MUTED, align=RIGHT)
        text_field(page, Rect(right - 222, 17, 222, 36), self.fields[NAME], _("Pilot"), NAME, self.active == NAME)
