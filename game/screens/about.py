lazy from importlib.metadata import version

from components.input import Rect
from components.language import _
from components.palette import GOLD, ICE, MUTED
from game.screens.menus import BACK, Page
from game.ui.sheet import Sheet
from game.ui.widgets import button, dialog

WIDTH = 608  # pixels
LIBRARIES = (
    *("Arcade", "Babel", "esper", "filelock", "ifaddr", "msgspec", "NumPy", "Pillow", "platformdirs", "pyglet"),
    *("Pymunk", "Rich", "Tomli-W", "websockets", "zeroconf"),
)


class AboutPage(Page):
    name = "about"

    def paint(self, sheet: Sheet) -> None:
        page, y = sheet.blank(), 104.0
        page.image("icon", 56, 50, scale=0.8)
        page.text(104, 38, _("Cinderhex").upper(), 30, weight="Bold")
        page.text(104, 66, _("Version {number}").format(number=version("cinderhex")), 15, MUTED)
        for heading, words in (
            (_("Licence"), _("The code, art and sound are by the Cinderhex authors, under the MIT licence.")),
            (_("Libraries"), ", ".join(LIBRARIES)),
            (_("Typeface"), _("Fira Sans Condensed, under the SIL Open Font License.")),
            (
                _("Recorded games"),
                _("Ranks replays games from Gravon's archive (gravon.de), and its best bot has learned from them."),
            ),
            (_("Translations"), _("The translations were written by a language model.")),
        ):
            page.caption(24, y, heading, GOLD)
            y = page.paragraph(24, y + 18, words, WIDTH - 48, 14, ICE) + 6
        button(page, Rect(24, round(y), WIDTH - 48, 36), _("Back"), BACK, size=16)
        dialog(sheet, page, WIDTH, round(y) + 54)
