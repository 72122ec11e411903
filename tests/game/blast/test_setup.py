import pytest

from components.match import Options
from game.blast.mode import BLAST


@pytest.mark.parametrize(("yard", "reach"), [("S..+", 1), ("S...+", 2), ("S.+", 2), ("S..?", 1), ("S..O", 1)])
def test_flames_start_shorter_only_where_that_makes_a_first_bomb_survivable(tmp_path, yard, reach):
    row, wall = f"#{yard}{yard[::-1]}#", "#" * (2 * len(yard) + 2)
    (tmp_path / "run.toml").write_text(f'name = "Run"\ntheme = "meadow"\ngrid = """\n{wall}\n{row}\n{wall}\n"""\n')
    match = BLAST.start(Options(map=str(tmp_path / "run.toml")))
    assert [gear.range for gear in match.view(0).gear] == [reach, reach]
