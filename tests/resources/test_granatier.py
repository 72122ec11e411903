import re
from xml.etree import ElementTree

import pytest

from components.errors import UserError
from resources.blast_arenas import arena_text, read_arena
from resources.granatier import read_granatier

ROWS = (" =+x ", "p-o_p", "urdl ")
COVER = "[Arena]\nName=Old\\sMill\nName[de]=Alte Mühle\nDescription=100% damp\nType=XML\nFileName=mill.xml\nAuthor=Us\n"


def grid(rows=ROWS, columns=5, count=3):
    lines = "".join(f"  <Row>{row}</Row>\n" for row in rows)
    attributes = f'arenaFileVersion="1" rowCount="{count}" colCount="{columns}"'
    return f'<?xml version="1.0"?>\n<Arena {attributes}>\n{lines}</Arena>'


@pytest.fixture
def write(tmp_path):
    def write(text, name="mill.xml"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


def test_every_character_has_its_ground_and_outer_spaces_are_holes(write):
    file = read_granatier(write(grid()))
    assert (file.arena.cells, file.arena.spawns) == ("O#+?O.~M..^>v<O", ((0, 1), (4, 1)))
    assert (file.arena.name, file.arena.theme, file.warnings) == ("mill", "glacier", ())


@pytest.mark.parametrize(
    ("rows", "cells", "warning"),
    [
        (("p_", "", "___"), "..####...", "are walls: 4"),
        (("p__",), "...######", "are walls: 6"),
        (("p__+", "___", "___", "+++"), "." * 9, "dropped: 4"),
        (("pXP", "&amp;é_", "___"), "." * 9, "floor: '&PXé'"),
        (("p__", "   ", "___"), "...OOO...", "row above: 2"),
        (("p<b>+</b>__", "___", "___"), "." * 9, "dropped: ['b']"),
    ],
)
def test_what_is_approximated_is_said(write, rows, cells, warning):
    file = read_granatier(write(grid(rows, 3, 3)))
    assert file.arena.cells == cells and [line.endswith(warning) for line in file.warnings] == [True]


@pytest.mark.parametrize("name", ["mill.desktop", "other.DESKTOP"])
def test_either_file_gives_the_named_arena(write, name):
    files = [read_granatier(path) for path in (write(grid()), write(COVER, name))]
    assert files[0] == files[1] and (files[0].arena.name, files[0].notes) == ("Old Mill", ("100% damp", "By Us"))


def test_files_as_people_save_them_read_like_clean_ones(write):
    write(grid())
    clean = read_granatier(write(COVER, "mill.desktop"))
    write("\ufeff\n" + grid().replace("\n", "\r\n").replace("Row", "row").replace("<Arena", "<!DOCTYPE Arena><Arena"))
    typed = COVER.replace("=", " = ").replace("\n", " \r\n\r\n  ").replace("mill.xml", "MILL.XML")
    assert read_granatier(write(f"\ufeff# mine\n{typed}[Other]\nName=No".replace("Type", "TYPE"), "m.desktop")) == clean


def test_a_cover_that_is_broken_or_names_another_grid_gives_no_name(write):
    write(COVER.replace("mill.xml", "pond.xml"), "mill.desktop")
    assert read_granatier(write(grid())).arena.name == "mill"
    write("[Arena]\nName=Old", "mill.desktop")
    assert "mill.desktop was left out: FileName is missing" in read_granatier(write(grid())).warnings[0]


@pytest.mark.parametrize("name", ["../mill.xml", "..\\mill.xml", "{folder}/mill.xml", "C:mill.xml", "link.xml"])
def test_a_cover_cannot_reach_outside_its_folder(write, tmp_path, name):
    cover = write(COVER.replace("mill.xml", name.format(folder=tmp_path)), "inner/mill.desktop")
    (cover.parent / "link.xml").symlink_to(write(grid()))
    with pytest.raises(UserError, match=r"FileName: .* is outside the folder"):
        read_granatier(cover)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.xml", grid().replace("<Arena", '<!DOCTYPE Arena [<!ENTITY a "aa">]><Arena'), "no DTD or entities"),
        ("a.xml", grid()[:-20], "cut short"),
        ("a.xml", grid().replace("</Row>", "</Rw>"), "line 3"),
        ("a.xml", grid(columns="five"), "colCount: expected a whole number, found 'five'"),
        ("a.xml", grid(count=999_999_999), "3 to 64 cells a side"),
        ("a.xml", grid(["___"]), "mark a spawn with p"),
        ("a.xml", grid() + " " * 100_000, "at most 100,000 bytes"),
        ("a.xml", "<svg/>", "not a Granatier arena"),
        ("a.desktop", "[Desktop Entry]\nName=Editor", "no [Arena] section"),
        ("a.desktop", COVER.replace("XML", "SVG"), "Type: expected XML"),
        ("a.desktop", COVER, "mill.xml: there is no such file"),
        ("a.desktop", COVER.replace("mill.xml", "m\0"), "not the name of a file"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_and_the_cause(write, name, text, cause):
    with pytest.raises(UserError, match=f"^{name}: .*{re.escape(cause)}"):
        read_granatier(write(text, name))


def test_every_sample_arena_opens_by_either_file_and_converts_without_loss(samples, write):
    covers = sorted(samples.glob("arenas/*.desktop"))
    assert covers
    for cover in covers:
        file, xml = read_granatier(cover), cover.with_suffix(".xml")
        letters = "".join(row.text for row in ElementTree.parse(xml).getroot())
        assert file.arena.cells == letters.translate(str.maketrans("=_x -opurdl", "#.?O~M.^>v<"))
        assert len(file.arena.spawns) == letters.count("p") and not file.warnings and read_granatier(xml) == file
        assert read_arena(write(arena_text(file.arena, file.notes), "out.toml")).arena == file.arena
