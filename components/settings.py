from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

SMALLEST, LARGEST = (640, 480), (7680, 4320)  # windows; the interface always has the room of the first

type Keys = dict[str, dict[str, tuple[str, ...]]]


class Settings(Struct, forbid_unknown_fields=True, dict=True):
    animation_speed: Annotated[float, Meta(ge=0.25, le=16)] = 1.0
    hex_gap: Annotated[int, Meta(ge=0, le=16)] = 0  # pixels
    edge_scrolling: bool = True
    sound_volume: Annotated[int, Meta(ge=0, le=100)] = 75  # percent
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 50
    ranks_marks: bool = True  # on enemy pieces that have moved or been revealed
    marshal_is_one: bool = False  # and not 10
    name: str = ""  # in network play
    language: Annotated[str, Meta(max_length=20)] = ""  # a code such as de or pt_BR; none follows the system
    mods_off: tuple[str, ...] = ()  # by their folders' names
    folder: str = ""  # where a file was last picked
    reduced_motion: bool = False  # no shake and no flashes
    full_screen: bool = False
    window_width: Annotated[int, Meta(ge=SMALLEST[0], le=LARGEST[0])] = 1280  # at 96 dots an inch
    window_height: Annotated[int, Meta(ge=SMALLEST[1], le=LARGEST[1])] = 720
    interface_scale: Annotated[int, Meta(ge=0, le=900)] = 0  # percent; 0 suits it to the window
    tutorial_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    keys: dict[str, dict[str, tuple[str, ...]]] = {}  # by scheme and control, where rebound; replaced, never changed

    @cached_property
    def saved(self) -> dict[str, Any]:
        """Its values when it was last read or written, by which its own changes are told from another window's."""
        return {}
