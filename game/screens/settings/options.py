"""The tabs on which each row is one setting."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from components.input import Action, Rect
from components.language import N_, _, spoken
from components.palette import BLUE, ICE, INK, LINE, MUTED, WELL, WHITE
from components.scene import Viewport
from components.settings import Settings
from game.screens.menus import change_settings
from game.ui import icons
from game.ui.sheet import RIGHT, Sheet, wrap
from game.ui.widgets import choice, stepper
from resources.languages import available_languages
from systems.world import the

type Painter = Callable[[Sheet, Rect, str, Any], None]  # given its action's name, and the setting's value

SCALES = 75, 100, 125, 150, 175, 200, 250, 300, 400  # percent
NOTCH = 5  # percent of a volume
ROW = 72  # pixels at most


class Option(NamedTuple):
    setting: str
    title: str  # untranslated, as is the note
    note: str
    paint: Painter


def _percent(value: float) -> str:
    return _("{percent}%").format(percent=round(value))


def _one_of(words: Mapping[Any, str], page: Sheet, rect: Rect, name: str, value: Any) -> None:
    choice(page, rect, name, [(each, _(label)) for each, label in words.items()], value)


def _language(page: Sheet, rect: Rect, name: str, value: str) -> None:
    choices = {"": _("System language"), **available_languages()}
    stepper(page, rect, name, choices, value and spoken().code)


def _scale(page: Sheet, rect: Rect, name: str, value: int) -> None:
    """Only what this window has room for is offered."""
    most = 100 * the(Viewport).most
    choices = {scale: _percent(scale) for scale in sorted({*SCALES, value} - {0}) if scale <= most}
    if value > most:
        choices[value] = _("{wanted}, but {most} fits").format(wanted=_percent(value), most=_percent(most))
    stepper(page, rect, name, {0: _("Automatic"), **choices}, value)


def _volume(page: Sheet, rect: Rect, name: str, value: int) -> None:
    """Dragged, or moved by Left and Right."""
    track, y, slide = rect._replace(width=rect.width - 56), rect.y + rect.height // 2, Action(f"slide {name}")
    done = round(track.width * value / 100)
    page.box(Rect(track.x, y - 3, track.width, 6), INK, LINE, 3)
    page.box(Rect(track.x, y - 3, done, 6), BLUE, radius=3)
    page.image(icons.DISC, track.x + done, y, WHITE if page.lit == slide else ICE)
    page.text(rect.x + rect.width, y, _percent(value) if value else _("Off"), 14, ICE, "SemiBold", RIGHT, 44)
    page.spot(
        track, slide, drags=True, nudges=(Action(name, max(0, value - NOTCH)), Action(name, min(100, value + NOTCH)))
    )


class OptionsTab:
    def __init__(self, title: str, *options: Option) -> None:
        self.title, self._options = title, options

    def act(self, action: Action) -> None:
        for setting, *_rest in self._options:
            if action.name == f"choose {setting}":
                change_settings(**{setting: action.value})
            elif action.name == f"slide choose {setting}" and action.value:
                change_settings(**{setting: NOTCH * round(min(max(action.value[0], 0), 1) * 100 / NOTCH)})

    def state(self) -> None:
        return None

    def _defaults(self) -> dict[str, Any]:
        return {option.setting: getattr(Settings(), option.setting) for option in self._options}

    def is_changed(self) -> bool:
        return any(getattr(the(Settings), setting) != value for setting, value in self._defaults().items())

    def reset(self) -> None:
        change_settings(**self._defaults())

    def paint(self, page: Sheet, rect: Rect) -> None:
        high, half = min(ROW, rect.height // len(self._options)), rect.width // 2
        for row, option in enumerate(self._options):
            top, notes = rect.y + row * high, wrap(_(option.note), half - 16, 13)
            y = top + high // 2 - 8 * len(notes)
            page.box(Rect(rect.x, top, rect.width, bool(row)), WELL)
            page.text(rect.x, y, _(option.title), 16, weight="SemiBold", room=half - 16)
            for line, words in enumerate(notes):
                page.text(rect.x, y + 18 + 15 * line, words, 13, MUTED, room=half - 16)
            place = Rect(rect.x + half, top + high // 2 - 16, rect.width - half, 32)
            option.paint(page, place, f"choose {option.setting}", getattr(the(Settings), option.setting))


def option_tabs() -> list[OptionsTab]:
    switch = partial(_one_of, {False: N_("Off"), True: N_("On")})
    speeds = partial(_one_of, {0.5: N_("Slow"), 1.0: N_("Normal"), 2.0: N_("Fast"), 16.0: N_("Instant")})
    gaps = partial(_one_of, {0: N_("None"), 2: N_("Thin"), 4: N_("Medium"), 8: N_("Wide")})
    numberings = partial(_one_of, {False: N_("Marshal is 10"), True: N_("Marshal is 1")})
    screens = partial(_one_of, {False: N_("Window"), True: N_("Full screen")})
    return [
        OptionsTab(
            N_("Game"),
            Option("language", N_("Language"), N_("Of menus, panels and messages"), _language),
            Option("animation_speed", N_("Animation speed"), N_("Of moves and shots, in turn-based play"), speeds),
            Option("edge_scrolling", N_("Edge scrolling"), N_("The pointer at the window's edge scrolls"), switch),
            Option("ranks_marks", N_("Marks in Ranks"), N_("On what has moved or been revealed"), switch),
            Option("marshal_is_one", N_("Numbers in Ranks"), N_("Which way the pieces are counted"), numberings),
        ),
        OptionsTab(
            N_("Display"),
            Option("full_screen", N_("Screen"), N_("F11 or Alt+Enter switches at any time"), screens),
            Option("interface_scale", N_("Interface scale"), N_("A larger window allows a larger one"), _scale),
            Option("hex_gap", N_("Gap between hexes"), N_("Sets the hexes of a map apart"), gaps),
            Option("reduced_motion", N_("Reduced motion"), N_("Nothing shakes or flashes"), switch),
        ),
        OptionsTab(
            N_("Sound"),
            Option("sound_volume", N_("Effects"), N_("Weapons, machines and buttons"), _volume),
            Option("music_volume", N_("Music"), N_("In menus and matches"), _volume),
        ),
    ]
