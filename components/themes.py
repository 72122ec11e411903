"""A theme: the image that stands for each thing in an arena."""

from msgspec import Struct

from components.images import Cutout, ImageId


class Strip(Struct, frozen=True):
    frames: tuple[ImageId, ...]
    rate: float = 0  # frames a second; 0 for a still


class Theme(Struct, frozen=True):
    """Every image is drawn at scale 1, with its origin on the centre of its cell."""

    name: str  # by which `load_theme` finds it again: a path, if it is not installed
    tile: tuple[int, int]  # a cell's width and height, in pixels at zoom 1
    debris: tuple[str, ...]  # the colours of a crate's pieces
    strips: dict[str, Strip]  # by role
    backdrop: Cutout | None = None  # one picture behind the whole arena, with its origin at its centre

    def frames(self, role: str) -> tuple[ImageId, ...]:
        """Empty for a layer that this theme does without."""
        return self.strips[role].frames

    def rate(self, role: str) -> float:
        return self.strips[role].rate
