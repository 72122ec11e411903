from typing import Annotated

from msgspec import Meta, Struct


class Settings(Struct, forbid_unknown_fields=True):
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
