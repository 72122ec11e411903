import shutil

import pytest

from components.errors import UserError
from game.frontline.maps import catalogue, map_for
from resources.frontline_maps import shipped_maps


def board_for(name, sides, seed):
    return map_for(name, sides, seed).board


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.key)
def test_every_listed_map_is_as_listed(entry):
    for sides in range(2, entry.most_sides + 1):
        board = board_for(entry.key, sides, 1)
        assert (board.columns, board.rows, len(board.starts)) == (entry.columns, entry.rows, sides)
    assert (board != board_for(entry.key, entry.most_sides, 2)) == entry.generated
    with pytest.raises(UserError, match=entry.key):
        board_for(entry.key, entry.most_sides + 1, 1)


def test_every_designed_map_is_listed_and_found_by_its_title():
    designed = [entry for entry in catalogue() if not entry.generated]
    assert {entry.key for entry in designed} == set(shipped_maps())
    assert all(board_for(entry.title, 2, 1) == board_for(entry.key, 2, 1) for entry in designed)


@pytest.mark.parametrize("name", [" Quick ", "24x20", "24 X 20", " 24×20\n"])
def test_case_and_spaces_in_a_name_do_not_matter(name):
    assert board_for(name, 2, 5) == board_for("quick", 2, 5)


@pytest.mark.parametrize("name", ["My Map.toml", "Mine"])
def test_a_path_is_read_as_typed(tmp_path, monkeypatch, name):
    shutil.copy(shipped_maps()["saltgate"], tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert board_for(name, 2, 1) == board_for(str(tmp_path / name), 2, 1) == board_for("saltgate", 2, 1)


@pytest.mark.parametrize(
    ("name", "sides", "message"),
    [
        ("quik", 2, "There is no map 'quik'. Give one of small, quick, large, cinder-eye"),
        ("", 2, "There is no map ''"),
        ("a\0b", 2, "There is no map"),
        ("x" * 300, 2, "There is no map"),
        ("24x-20", 2, "There is no map"),
        ("lost.toml", 2, "lost.toml: there is no such file"),
        ("7x20", 2, "8 to 1024 hexes a side"),
        ("1024x1024", 2, "at most 262,144"),
        ("23x40", 3, "at least 24x20"),
        ("tollwater", 3, "has starts for 2 sides, not 3"),
        ("quick", 1, "two sides or more"),
    ],
)
def test_a_map_that_cannot_be_had_is_refused_with_the_reason(name, sides, message):
    with pytest.raises(UserError, match=message):
        board_for(name, sides, 1)
