"""What can be bound to a key or a pad's button, and what the keys are called."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.input import Action
from components.language import N_, _

PAD = "PAD_"  # a binding names a button with no number, as `PAD_A`; a signal has one, as `PAD2_A`
PADS = range(1, 5)
RESERVED = {"ESCAPE", "PAD_START", *(f"F{number}" for number in range(1, 12))}  # menus, overlays and full screen


class Control(NamedTuple):
    title: str  # untranslated
    keys: tuple[str, ...]  # until the player chooses others
    action: Action | None = None
    group: str = ""  # neighbours with the same one share a line of the Controls page, under these words
    number: int = 0  # for a `{number}` in the title


class Scheme(NamedTuple):
    """The controls that are rebound together. Their names, and its own, are in players' files and must not change."""

    name: str
    title: str  # untranslated
    controls: Mapping[str, Control]
    rivals: tuple[str, ...] = ()  # the schemes that have the keyboard at the same time
    beneath: tuple[str, ...] = ()  # the names of the actions of any other scheme that go on working under this one

    def without(self, control: str) -> Scheme:
        return self._replace(controls={name: it for name, it in self.controls.items() if name != control})


NUMBER_LOCK = {  # what the keypad sends without it
    f"NUM_{digit}": f"NUM_{name}"
    for digit, name in enumerate(
        ["INSERT", "END", "DOWN", "PAGE_DOWN", "LEFT", "BEGIN", "RIGHT", "UP", "HOME", "PAGE_UP"]
    )
}
_SIGNS = {
    **{"EXCLAMATION": "!", "DOUBLEQUOTE": '"', "HASH": "#", "POUND": "#", "DOLLAR": "$", "PERCENT": "%", "AT": "@"},
    **{"AMPERSAND": "&", "APOSTROPHE": "'", "PARENLEFT": "(", "PARENRIGHT": ")", "ASTERISK": "*", "PLUS": "+"},
    **{"MINUS": "−", "SLASH": "/", "COLON": ":", "SEMICOLON": ";", "LESS": "<", "EQUAL": "=", "GREATER": ">"},
    **{"QUESTION": "?", "BRACKETLEFT": "[", "BACKSLASH": "\\", "BRACKETRIGHT": "]", "ASCIICIRCUM": "^", "BAR": "|"},
    **{"UNDERSCORE": "_", "GRAVE": "`", "QUOTELEFT": "`", "BRACELEFT": "{", "BRACERIGHT": "}", "ASCIITILDE": "~"},
}
_KEYPAD = {
    **{f"NUM_{digit}": str(digit) for digit in range(10)},
    **{"NUM_ADD": "+", "NUM_SUBTRACT": "−", "NUM_MULTIPLY": "*", "NUM_DIVIDE": "/", "NUM_DECIMAL": "."},
}
_BUTTONS = {
    **{letter: letter for letter in "ABXY"},
    **{"LEFTSHOULDER": "LB", "RIGHTSHOULDER": "RB", "LEFTTRIGGER": "LT", "RIGHTTRIGGER": "RT"},
    **{"LEFTSTICK": "LS", "RIGHTSTICK": "RS", "BACK": "Back", "START": "Start"},
}
_WORDS = {
    "Ctrl": N_("Ctrl"),
    "Shift": N_("Shift"),
    "Alt": N_("Alt"),
    "ESCAPE": N_("Esc"),
    "ENTER": N_("Enter"),
    "NUM_ENTER": N_("Keypad Enter"),
    "SPACE": N_("Space"),
    "TAB": N_("Tab"),
    "BACKSPACE": N_("Backspace"),
    "DELETE": N_("Del"),
    "INSERT": N_("Ins"),
    "HOME": N_("Home key"),
    "END": N_("End key"),
    "PAGEUP": N_("Page Up"),
    "PAGEDOWN": N_("Page Down"),
    "PAUSE": N_("Pause key"),
    "COMMA": N_("Comma"),
    "PERIOD": N_("Full stop"),
    "UP": N_("Up arrow"),
    "DOWN": N_("Down arrow"),
    "LEFT": N_("Left arrow"),
    "RIGHT": N_("Right arrow"),
    "LSHIFT": N_("Left Shift"),
    "RSHIFT": N_("Right Shift"),
    "LCTRL": N_("Left Ctrl"),
    "RCTRL": N_("Right Ctrl"),
    "LALT": N_("Left Alt"),
    "RALT": N_("Right Alt"),
    "PAD_UP": N_("Pad up"),
    "PAD_DOWN": N_("Pad down"),
    "PAD_LEFT": N_("Pad left"),
    "PAD_RIGHT": N_("Pad right"),
    "PAD_LOOK_UP": N_("Right stick up"),
    "PAD_LOOK_DOWN": N_("Right stick down"),
    "PAD_LOOK_LEFT": N_("Right stick left"),
    "PAD_LOOK_RIGHT": N_("Right stick right"),
}
_CLUSTERS = {"": N_("Arrows"), PAD: N_("Left stick or pad"), "PAD_LOOK_": N_("Right stick")}


def key_name(key: str) -> str:
    """What the player reads for `SPACE`, `_1`, `PAD_A` or `Ctrl+S`. Empty if there is no such key."""
    if "+" in key:
        return "+".join(map(key_name, key.split("+")))
    if key in _WORDS:
        return _(_WORDS[key])
    if key in _KEYPAD:
        return _("Keypad {key}").format(key=_KEYPAD[key])
    if key.startswith(PAD) and (button := _BUTTONS.get(key.removeprefix(PAD))):
        return _("Pad {button}").format(button=button)
    if code := re.fullmatch(r"user_key\(([0-9a-f]{1,8})\)", key):  # pyglet has no name for it
        return _("Key {number}").format(number=int(code[1], 16))
    return key.lstrip("_") if re.fullmatch(r"[A-ZÀ-ßÿ]|_[0-9]|F[1-9]|F1[0-9]|F2[0-4]", key) else _SIGNS.get(key, "")


def names_together(keys: Sequence[str]) -> str:
    """Keys that are used as a set, in few letters. An empty one is missing."""
    for prefix, words in _CLUSTERS.items():
        if {*keys} == {prefix + way for way in ("UP", "LEFT", "DOWN", "RIGHT")}:
            return _(words)
    if len(keys) > 1 and all(key in _KEYPAD for key in keys):
        return _("Keypad {key}").format(key="".join(_KEYPAD[key] for key in keys))
    names = [key_name(key) or "–" for key in keys]
    return (", " if any(name[1:] for name in names) else "" if "".join(names).isalpha() else " ").join(names)


def as_bound(signal: str) -> str:
    """The name under which a signal's key is bound."""
    locked = next((key for key, unlocked in NUMBER_LOCK.items() if unlocked == signal), signal)
    return re.sub(r"^PAD\d+_", PAD, locked)


def as_typed(written: str) -> str:
    """The key that someone means by `left shift`, `pad_a`, `1` or `[` in a file. Empty if it is none."""
    names = [*_SIGNS, *_KEYPAD, *(PAD + button for button in _BUTTONS), *filter(str.isupper, _WORDS)]
    spellings = {_bare(words): key for key, words in (_SIGNS | _WORDS).items() if key.isupper()} | {"-": "MINUS"}
    spellings |= {_bare(key): key for key in names} | {"RETURN": "ENTER", ",": "COMMA", ".": "PERIOD"}
    word = _bare(written)
    guesses = spellings.get(word, ""), word, f"_{word}", written.strip().lower()
    return next((key for key in guesses if "+" not in key and key_name(key)), "")


def _bare(name: str) -> str:
    return (name := name.strip().upper()) if len(name.strip()) < 2 else re.sub(r"[\s_-]", "", name.upper())
