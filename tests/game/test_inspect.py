import json

from game.cli import main
from resources.frontline_maps import shipped_maps
from tests.game.records.test_format_1 import COMMANDS, FILE


def inspected(capsys, *paths):
    status = main(["inspect", *map(str, paths), "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_records_and_maps_give_one_object_each_in_order(capsys, tmp_path):
    main(["simulate", "frontline", "--battle", "--seats", "random,hard", "--games", "1", "--records", str(tmp_path)])
    capsys.readouterr()
    status, (save, board, replay) = inspected(capsys, FILE, shipped_maps()["harrow-vale"], *tmp_path.iterdir())
    expected = {"file": str(FILE), "ok": True, "kind": "record", "mode": "frontline", "commands": COMMANDS}
    assert status == 0 and save.items() >= (expected | {"finished": False, "winner": None, "warnings": []}).items()
    assert (board["kind"], board["columns"], board["rows"], sum(board["terrain"].values())) == ("map", 37, 46, 37 * 46)
    assert (replay["finished"], replay["winner"]) == (True, 1)


def test_a_file_that_cannot_be_read_says_why_and_does_not_stop_the_rest(capsys, tmp_path):
    (cut := tmp_path / "cut.chx").write_bytes(FILE.read_bytes()[:999])
    (board := tmp_path / "map.TOML").write_text("format = 1")
    status, lines = inspected(capsys, cut, board, tmp_path / "\udcff", FILE)
    assert status == 1 and [line["ok"] for line in lines] == [False, False, False, True]
    assert all(cause in line["error"] for cause, line in zip(("cut short", "starts", "no such"), lines, strict=False))


def test_without_json_it_is_plain_text_whatever_a_file_is_called(capsys, tmp_path):
    (odd := tmp_path / "\x1b[31m.chx").write_bytes(FILE.read_bytes())
    assert main(["inspect", str(odd)]) == 0
    out = capsys.readouterr().out
    assert "Format 1" in out and "\x1b" not in out


def test_open_refuses_a_damaged_record_in_one_line_before_any_window(capsys, tmp_path):
    (cut := tmp_path / "cut.chx").write_bytes(FILE.read_bytes()[:999])
    assert main(["open", str(cut)]) == 1
    assert capsys.readouterr().err == "cinderhex: cut.chx: the record is cut short, or its end is damaged\n"


def test_a_theme_is_inspected_by_its_folder_too(capsys, tmp_path):
    (folder := tmp_path / "Garden").mkdir()
    (folder / "theme.toml").write_text('base = "meadow"')
    assert main(["inspect", str(folder), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["name"] == "Garden"
