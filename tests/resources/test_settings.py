import errno

import pytest

from components.errors import UserError
from components.settings import Settings
from resources.settings import load_settings, save_settings, set_settings_aside

CHANGED = Settings(animation_speed=2, hex_gap=4, edge_scrolling=False)


@pytest.fixture
def file(home):
    return home / "settings.toml"


def test_with_no_file_the_defaults_are_used_and_nothing_is_written(home):
    assert load_settings() == Settings() and list(home.iterdir()) == []


def test_saved_settings_come_back_even_from_a_folder_that_did_not_exist(home, monkeypatch):
    monkeypatch.setenv("CINDERHEX_HOME", str(folder := home / "new" / "földer"))
    save_settings(CHANGED)
    assert load_settings() == CHANGED and [path.name for path in folder.iterdir()] == ["settings.toml"]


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
        (b"\xff\xfe\x00", "UTF-8"),
        pytest.param(b"hex_gap = " + b"[" * 5000, "not TOML", id="nested"),
    ],
)
def test_a_damaged_file_is_one_line_that_names_it_and_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(UserError) as error:
        load_settings()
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
    assert load_settings() == CHANGED and list(home.iterdir()) == [file]
