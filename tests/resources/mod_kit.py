"""Writes mods into the test's home."""

from io import BytesIO

from PIL import Image

from resources.mods import mods_folder
from resources.mods.loading import forget

MAP = (
    "format = 1\nstarts = [[1, 1], [6, 6]]\nterrain = '''\n"
    + "........\n" * 3
    + "...**...\n"
    + "........\n" * 4
    + "'''\n[legend]\n'.' = 'clear'\n'*' = '{terrain}'\n"
)
ARENA = "name = 'Pen'\ngrid = '''\nS...S\n.....\n..#..\n.....\nS...S\n'''\n"
BOARD = "size 8 8\n" + "".join(f'hex {x:02}{y:02} 0 "woods:1" ""\n' for y in range(1, 9) for x in range(1, 9)) + "end\n"
MTF = """chassis:Test Walker
model:TW-1
Config:Biped
TechBase:Inner Sphere
Mass:50
Engine:200 Fusion Engine
Heat Sinks:10 Single
Walk MP:4
Jump MP:0
Armor:Standard
LA Armor:16
RA Armor:16
LT Armor:20
RT Armor:20
CT Armor:26
HD Armor:9
LL Armor:20
RL Armor:20
RTL Armor:4
RTR Armor:4
RTC Armor:5

Weapons:1
Medium Laser, Right Arm
"""
for _part in ("Left Arm", "Right Arm", "Left Torso", "Right Torso", "Center Torso", "Head", "Left Leg", "Right Leg"):
    MTF += f"\n{_part}:\n" + ("Medium Laser\n" if _part == "Right Arm" else "-Empty-\n") + "-Empty-\n" * 5


def png(colour="red", size=(8, 8)):
    Image.new("RGBA", size, colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


def po(*pairs, header=""):
    entries = (f'msgid "{source}"\nmsgstr "{translation}"\n' for source, translation in (("", header), *pairs))
    return "\n".join(entries)


def write_mod(name, files):
    folder = mods_folder() / name
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    forget()
    return folder
