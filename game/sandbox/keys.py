"""The keys that a script can hear, from pyglet's names to the script's."""

from string import ascii_uppercase, digits

KEYS = (
    {
        key: key.lower()
        for key in (*ascii_uppercase, "LEFT", "RIGHT", "UP", "DOWN", "SPACE", "ENTER", "TAB", "BACKSPACE")
    }
    | {prefix + digit: digit for prefix in ("_", "NUM_") for digit in digits}
    | {"NUM_ENTER": "enter"}
)
