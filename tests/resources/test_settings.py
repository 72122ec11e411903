import errno
import tomllib

import pytest

from components.errors import UserError
from components.settings import Settings
from game.cli import main
from game.commands import play
from game.controls import all_schemes
from resources.mods import mod_faults
from resources.settings import load_settings, save_settings, set_settings_aside
from tests.resources.mod_kit import write_mod

CHANGED = Settings(animation_speed=2, hex_gap=4, edge_scrolling=False)


@pytest.fixture
def file(home):
    return home / "settings.toml"


def test_with_no_file_the_defaults_are_used_and_nothing_is_written(home):
    assert load_settings() == Settings() and list(home.iterdir()) == []


def test_saved_settings_come_back_even_from_a_folder_that_did_not_exist(home, monkeypatch):
    monkeypatch.setenv("CINDERHEX_HOME", str(folder := home / "new" / "földer"))
    save_settings(CHANGED)
    assert load_settings() == CHANGED and [path.name for path in folder.glob("*.t*")] == ["settings.toml"]


def test_a_file_edited_in_notepad_may_leave_settings_out(file):
    file.write_bytes(b"\xef\xbb\xbf# mine\r\nHex_Gap\t= 3\r\n")
    assert load_settings() == Settings(hex_gap=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"hex_gap = ", "Invalid value"),
        (b"hex_gap = -1", "hex_gap"),
        (b'hex_gap = "wide"', "hex_gap"),
        (b"animation_speed = 0", "animation_speed"),
        (b"animation_speed = nan", "animation_speed"),
        (b"hex_gaps = 1", "hex_gaps"),
        (b"window_width = 100", "window_width"),
        (b"keys = 3", "keys"),
        (b'[keys.frontlin]\nfire = "F"', "frontline"),
        (b'[keys.frontline]\nfier = "F"', "fier"),
        (b'[keys.frontline]\nfire = "Spcae"', "Spcae"),
        (b'[keys.frontline]\nfire = "Ctrl+F"', "Ctrl+F"),
        (b'[keys.frontline]\nfire = [["F"]]', "not a key"),
        (b'[keys.frontline]\nfire = "Esc"', "cannot be rebound"),
        (b"\xff\xfe\x00", "UTF-8"),
        pytest.param(b"hex_gap = " + b"[" * 5000, "not TOML", id="nested"),
    ],
)
def test_a_damaged_file_is_one_line_that_names_it_and_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(UserError) as error:
        load_settings(all_schemes)
    (line,) = str(error.value).splitlines()
    assert str(file) in line and cause in line


def test_each_damaged_file_is_kept_under_a_name_that_the_player_is_told(file, home):
    for content in ("first", "second"):
        file.write_text(content)
        message = set_settings_aside(UserError("Cannot read it"))
        assert [path.read_text() for path in home.iterdir() if path.name in message] == [content]
    assert load_settings() == Settings() and len(list(home.iterdir())) == 2


def test_a_full_disk_leaves_the_old_file_as_it_was(file, home, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    save_settings(CHANGED)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save_settings(Settings())
    assert load_settings() == CHANGED and list(home.glob("*.t*")) == [file]


def test_a_file_from_before_keys_could_be_rebound_opens_whole(file):
    file.write_text(
        "animation_speed = 2.0\nhex_gap = 4\nedge_scrolling = false\nsound_volume = 25\nmusic_volume = 0\n"
        'ranks_marks = false\nmarshal_is_one = true\nname = "Zoë"\nlanguage = "de"\n'
        'mods_off = ["a"]\nfolder = "/maps"\n',
        "utf-8",
    )
    assert load_settings() == Settings(2, 4, False, 25, 0, False, True, "Zoë", "de", ("a",), "/maps")


def test_keys_are_read_however_they_are_typed(file):
    file.write_text('[Keys.Frontline]\nFire = "f"\n"Turn Left" = [1, " left shift ", "pad_a", "[", "-", "1"]\ngo = []')
    typed = {"fire": ("F",), "turn_left": ("_1", "LSHIFT", "PAD_A", "BRACKETLEFT", "MINUS"), "go": ()}
    assert load_settings(all_schemes).keys == {"frontline": typed}


def test_two_windows_keep_each_others_changes():
    save_settings(Settings(mods_off=("a", "b"), keys={"ranks": {"log": ("G",)}, "blast_1": {"up": ("T",)}}))
    one, other = load_settings(), load_settings()
    one.hex_gap, one.mods_off, one.lessons_done = 4, ("b",), ("first",)
    one.keys = {"ranks": {"log": ("G",), "fill": ()}}
    other.music_volume, other.mods_off, other.lessons_done = 0, ("a", "b", "c"), ("second",)
    other.keys = other.keys | {"ranks": {"log": ("G",), "undo": ("U",)}}
    for settings in one, other, one, other:
        save_settings(settings)
    keys = {"ranks": {"log": ("G",), "fill": (), "undo": ("U",)}}
    lessons = "first", "second"
    assert load_settings() == Settings(hex_gap=4, music_volume=0, mods_off=("b", "c"), lessons_done=lessons, keys=keys)


def test_a_setting_can_go_back_to_its_default():
    settings = load_settings()
    for gap in 4, 0:
        settings.hex_gap = gap
        save_settings(settings)
        assert load_settings().hex_gap == gap


def test_a_file_damaged_while_the_game_runs_is_not_written_over(file, home):
    settings = load_settings()
    file.write_text("hex_gap = four")
    settings.music_volume = 0
    with pytest.raises(UserError, match=r"settings\.damaged-1\.toml"):
        save_settings(settings)
    assert (home / "settings.damaged-1.toml").read_text() == "hex_gap = four"
    assert load_settings() == Settings(music_volume=0)


def test_a_launch_parses_the_file_once(file, monkeypatch):
    file.write_text(text := "hex_gap = 3  # as only this test has it")
    write_mod("any", {})
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(text) or loads(text))
    gaps = []

    def open_window(app, _size):
        gaps.append((app.settings.hex_gap, mod_faults()))
        raise UserError("That is far enough.")

    monkeypatch.setattr(play, "open_window", open_window)
    assert main([]) == 1 and gaps[0][0] == 3 and parsed.count(text) == 1
