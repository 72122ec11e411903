from msgspec.structs import astuple

from components.input import Action, Rect
from components.language import _
from components.settings import Settings
from game.screens.menus import BACK, Page
from game.ui.sheet import Sheet
from game.ui.widgets import button, choice, dialog, tick
from systems.world import the


class SettingsPage(Page):
    name = "settings"

    def shows(self) -> object:
        return super().shows() and astuple(the(Settings))

    def paint(self, sheet: Sheet) -> None:
        settings, page = the(Settings), sheet.blank()
        page.text(24, 34, _("Settings"), 22, weight="Bold")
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
