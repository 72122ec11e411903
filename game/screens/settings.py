from msgspec.structs import astuple

from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import _
from components.settings import Settings
from game.screens.menus import BACK, Page
from game.ui.sheet import Sheet
from game.ui.widgets import button, choice, dialog, stepped, stepper, tick
from resources.languages import available_languages, follow_setting
from resources.settings import save_settings
from systems.scene.notices import notify
from systems.world import the


class SettingsPage(Page):
    name = "settings"

    def shows(self) -> object:
        if not super().shows():
            return None
        for action in map(stepped, the(Input).actions):
            if action.name == "language":
                self._choose_language(action.value)
        return astuple(the(Settings))

    def _choose_language(self, code: str) -> None:
        the(Settings).language = code
        follow_setting(code)
        try:
            save_settings(the(Settings))
        except UserError as error:
            notify(str(error))

    def paint(self, sheet: Sheet) -> None:
        settings, page = the(Settings), sheet.blank()
        page.text(24, 34, _("Settings"), 22, weight="Bold", room=136)
        if len(languages := available_languages()) > 1:
            choices = {"": _("System language"), **languages}
            stepper(page, Rect(166, 19, 190, 30), "language", choices, settings.language)
        page.caption(24, 74, _("Animation speed"))
        speeds = [(0.5, _("Slow")), (1.0, _("Normal")), (2.0, _("Fast")), (16.0, _("Instant"))]
        choice(page, Rect(24, 86, 332, 30), "set animation_speed", speeds, settings.animation_speed)
        page.caption(24, 138, _("Gap between hexes"))
        gaps = [(0, _("None")), (2, _("Thin")), (4, _("Medium")), (8, _("Wide"))]
        choice(page, Rect(24, 150, 332, 30), "set hex_gap", gaps, settings.hex_gap)
        edge = settings.edge_scrolling
        tick(
            page, Rect(20, 196, 336, 28), _("Scroll at the window's edge"), edge, Action("set edge_scrolling", not edge)
        )
        volumes = [(0, _("Off")), *((level, _("{percent}%").format(percent=level)) for level in (25, 50, 75, 100))]
        page.caption(24, 246, _("Sound"))
        choice(page, Rect(24, 258, 332, 30), "set sound_volume", volumes, settings.sound_volume)
        page.caption(24, 310, _("Music"))
        choice(page, Rect(24, 322, 332, 30), "set music_volume", volumes, settings.music_volume)
        button(page, Rect(24, 376, 332, 36), _("Back"), BACK, size=16)
        dialog(sheet, page, 380, 436)
