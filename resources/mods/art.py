"""A mod's own pictures.

The tables travel in records and over the network, where the mod may be missing. So a picture's id is that of a shipped
stand-in, with the mod's own in brackets: `mechs/scout[example/lancer/1a2b3c4d]_2.team`. The last part within them is a
checksum, since pictures are cached by id; for terrain, the stand-in's colour follows it.
"""

from collections.abc import Sequence
from zlib import crc32

from PIL import Image, ImageColor, ImageStat

from components.errors import UserError
from components.images import Cutout
from components.language import _, grouped
from resources.mods import active_mods
from resources.mods.contents import Mod
from resources.pictures import BAKED, cutout, shipped_image, stand_in
from resources.typed_files import as_key, naming
lazy from resources.user_images import read_image

MAX_SIDE, MAX_PIXELS = 768, 64_000_000  # of one picture, and of all the mods' together
BLANK = Cutout(bytes(16), (2, 2), (1, 1), (0, 0))


def read_art(mod: Mod, before: Sequence[Mod]) -> dict[str, Cutout]:
    """Held in memory, so that no file can go missing during a match."""
    art, pixels = {}, sum(each.grid[0] * each.grid[1] for other in before for each in other.art.values())
    for key, path in mod.files["art"].items():
        with naming(path.parent.relative_to(mod.folder).as_posix()):
            image = read_image(path, MAX_SIDE)
            if (pixels := pixels + image.width * image.height) > MAX_PIXELS:
                raise UserError(_("all the mods' pictures have at most {most} pixels").format(most=grouped(MAX_PIXELS)))
        left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, BAKED, BAKED)
        margin = BAKED  # keeps a soft edge when it is scaled
        trimmed = image.crop((left - margin, top - margin, right + margin, bottom + margin))
        art[key] = cutout(trimmed, (image.width / 2 - left + margin, image.height / 2 - top + margin))
    return art


def art_id(shipped: str, mod: Mod, key: str, colour: str = "") -> str:
    """With no key, it is the shipped picture in that colour."""
    checksum = 0
    for name, picture in mod.art.items():
        checksum = crc32(picture.pixels, checksum) if key and name.startswith(key) else checksum
    return f"{shipped}[{_tag(mod)}/{_safe(key)}/{checksum:08x}{colour}]"


def modded_picture(name: str) -> Cutout:
    """For any id with brackets, even a stranger's."""
    inside, _bracket, suffix = name.partition("[")[2].partition("]")
    tag, key, tail = (*inside.split("/"), "", "")[:3]
    for mod in active_mods():
        if key and _tag(mod) == tag and (found := _own(mod, key, as_key(suffix))):
            return found
    image, origin = shipped_image(stand_in(name))
    colour = tail[8:]
    if not suffix and len(colour) == 7 and colour[0] == "#" and set(colour[1:].lower()) <= set("0123456789abcdef"):
        image = _dyed(image, colour)
    return cutout(image, origin)


def _own(mod: Mod, key: str, suffix: str) -> Cutout | None:
    """A pose that is not drawn is the standing one, and a facing that is not is the one picture."""
    art = {_safe(name): picture for name, picture in mod.art.items()}
    pose, dot, layer = suffix.partition(".")
    for body in (key + pose,) if pose == "-wreck" else (key + pose, key + pose[:2], key):
        if body in art:
            borrows = layer == "shadow" and pose  # a mech without a shadow of its own takes its stand-in's
            return art.get(body + dot + layer, None if borrows else BLANK)
    return None


def _tag(mod: Mod) -> str:
    return _safe(as_key(mod.folder.name))[:40]


def _safe(name: str) -> str:
    return "".join(letter if letter.isalnum() or letter == "." else "-" for letter in name)


def _dyed(image: Image.Image, colour: str) -> Image.Image:
    """The same light and shade, round that colour."""
    grey, alpha = image.convert("L"), image.getchannel("A")
    mean = ImageStat.Stat(grey, alpha).mean[0] or 1
    shades = ([min(255, round(level * value / mean)) for value in range(256)] for level in ImageColor.getrgb(colour))
    return Image.merge("RGBA", (*map(grey.point, shades), alpha))
