import shutil

import pytest

from components.errors import UserError
from resources.campaign_files import COVER, SHIPPED, campaign_folders, check_campaign, read_campaign
from resources.campaign_progress import FRESH, load_progress, progress_path, save_progress
from resources.mods import mod_faults, mods_folder
from tests.game.frontline.campaign.kit import KEY, flawless

SHORT = 'format = 1\ntitle = "Été"\ncompany = [{ name = "Ash", kind = "scout" }]\n[[missions]]\nfile = "one.toml"\n'


def written(folder, text=SHORT):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(SHIPPED / KEY / "1-the-bailiffs.toml", folder / "one.toml")
    (folder / COVER).write_bytes(text.encode())
    return folder


def test_a_campaign_reads_the_same_however_it_was_typed(tmp_path):
    typed = "\ufeff" + SHORT.replace("title", "Title").replace('"scout"', '" Scout"').replace("\n", " \r\n\r\n")
    assert read_campaign(written(tmp_path / "typed", typed)) == read_campaign(written(tmp_path / "clean"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("scout", "walrus", "kind: expected one of scout"),
        ("company", "compny", "did you mean company"),
        ("one.toml", "two.toml", "two.toml: there is no such file"),
        ("one.toml", "../one.toml", "outside the folder"),
        ("format = 1", "novelty = 1\nformat = 2", "needs a newer one"),
        ("[[missions]]", '[[missions]]\nfile = "One.toml"\n[[missions]]', "a file of its own"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    with pytest.raises(UserError, match=cause):
        check_campaign(written(tmp_path, SHORT.replace(old, new)))


def test_a_mod_brings_a_campaign_and_is_left_out_if_that_is_faulty():
    sound = written(mods_folder() / "sound" / "campaigns" / "Long Summer")
    written(mods_folder() / "faulty" / "campaigns" / "other", SHORT.replace("one.toml", "two.toml"))
    assert campaign_folders() == {KEY: SHIPPED / KEY, "long-summer": sound} and len(mod_faults()) == 1


def test_progress_of_format_1_is_read_whole():
    progress_path(KEY).parent.mkdir(parents=True)
    progress_path(KEY).write_text(
        'format = 1\ndifficulty = "easy"\n[[wins]]\nmission = "1-the-bailiffs.toml"\ndifficulty = "hard"\n'
        'rounds = 5\nextras = 1\ncompany = [{ name = "Kettle", kind = "trooper", victories = 1 }]\n'
    )
    progress, notice = load_progress(KEY)
    (win,) = progress.wins
    assert (notice, progress.difficulty, win.difficulty, win.rounds, win.extras) == ("", "easy", "hard", 5, 1)
    assert [(mech.name, mech.kind, mech.victories) for mech in win.company] == [("Kettle", "trooper", 1)]


def test_each_damaged_file_is_set_aside_whole():
    save_progress(KEY, flawless(8))
    assert load_progress(KEY) == (flawless(8), "")
    path = progress_path(KEY)
    damages = b"", b"\xff\0", path.read_bytes()[:200] + b"[", b"format = 1\nwins = 3"
    for number, damage in enumerate(damages, 1):
        path.write_bytes(damage)
        progress, notice = load_progress(KEY)
        assert progress == FRESH and f".damaged-{number}" in notice and not path.exists()
    assert tuple(each.read_bytes() for each in sorted(path.parent.iterdir())) == damages


def test_a_newer_games_progress_is_left_where_it_is():
    save_progress(KEY, FRESH)
    progress_path(KEY).write_text("format = 2\nmedals = 3")
    with pytest.raises(UserError, match="needs a newer one"):
        load_progress(KEY)
    assert progress_path(KEY).read_text() == "format = 2\nmedals = 3"
