"""Mechs that players bring, from the command line to the screen, a record and a server."""

import json

import pytest
from msgspec.msgpack import encode
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.commands import Resign
from components.frontline.scene import Plan
from components.match import Recruit
from game.cli import main
from game.frontline.mode import FRONTLINE
from game.frontline.unit_files import recruit
from game.net.plans import checked, proposal
from game.records.archive import write_record
from game.records.reader import Reader
from game.replay import open_record
from game.session import Session
from resources.frontline import load_tables
from systems.frontline.rules.value import strength
from tests.game.frontline.kit import Player, options
from tests.resources.mtf_kit import mtf, written

KEY = "kiln_wärden_kw_1"


@pytest.fixture
def warden(tmp_path):
    return recruit(written(tmp_path))[0]


def worth(setup, seat):
    return sum(strength(setup.briefing.tables, setup.briefing.tables.mechs[key]) for key in setup.forces[seat])


def test_they_are_the_whole_force_in_a_battle_and_join_the_usual_one_in_a_skirmish(warden):
    assert FRONTLINE.prepare(options(units=(warden,) * 2)).forces == ((KEY, KEY),) * 2
    usual = load_tables().rules.bases.force
    assert FRONTLINE.prepare(options(units=(warden,), battle=False)).forces == ((KEY, *usual),) * 2


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7])
def test_a_side_that_brings_none_gets_our_mechs_to_the_same_strength(warden, count):
    setup = FRONTLINE.prepare(options(units=(replace(warden, seat=1),) * count))
    assert setup.forces[1] == (KEY,) * count and KEY not in setup.forces[0]
    assert worth(setup, 0) == pytest.approx(worth(setup, 1), rel=0.06)


def test_too_many_a_side_that_is_not_there_and_a_damaged_unit_are_refused(warden):
    for units, cause in [
        ((warden,) * 9, "at most 8"),
        ((replace(warden, seat=2),), "side 3"),
        ((Recruit("Odd", "maps/warden.mtf"),), "Odd: this is not TOML"),
    ]:
        with pytest.raises(UserError, match=cause):
            FRONTLINE.prepare(options(units=units))


def test_a_record_needs_no_file_and_a_side_keeps_its_mech_when_starts_are_swapped(tmp_path):
    path, records = written(tmp_path), tmp_path / "records"
    words = "simulate frontline --battle --map 8x8 --games 2 --jobs 1 --seats easy,easy --json --records"
    assert main([*words.split(), str(records), "--units", f"1={path}"]) == 0
    path.unlink()
    for seat, record in enumerate(sorted(records.iterdir())):
        reader = Reader(record)
        reader.check_all()
        assert FRONTLINE.prepare(reader.header.options).forces[seat] == (KEY,)
        assert tmp_path.name.encode() not in encode(reader.header)


def test_a_server_gets_them_in_the_tables(warden):
    chosen = options(units=(warden,))
    _kept, plan = checked(proposal(FRONTLINE, chosen, FRONTLINE.prepare(chosen)))
    assert plan.options.units == () and "Kiln Wärden KW-1".encode() in encode(plan)


def test_a_converted_unit_is_inspected_as_its_source_is(tmp_path, capsys):
    source, out = written(tmp_path), tmp_path / "warden.toml"
    assert main(["convert", str(source), str(out)]) == 0
    assert main(["inspect", "--json", str(source), str(out)]) == 0
    first, second = (json.loads(line) | {"file": ""} for line in capsys.readouterr().out.splitlines())
    assert first == second
    assert [first[key] for key in ("kind", "tons", "walk", "jump", "armour")] == ["unit", 70, 4, 2, 150]
    assert len(first["weapons"]) == 8 and first["rear_facing"] == ["Medium Laser"]


def test_the_command_line_tells_what_changed_and_other_modes_take_no_units(tmp_path, capsys):
    path = written(tmp_path, mtf({"Engine": "280 XL Engine"}))
    for mode in ("ranks", "blast"):
        assert main(["simulate", mode, "--units", str(path)]) != 0
        told = capsys.readouterr().err
        assert "XL Engine" in told and "--units is for Frontline" in told


def test_a_number_key_holds_back_one_more_of_a_bank(warden):
    player = Player().open(Session(FRONTLINE, options(units=(warden,))))
    assert player.shows("2× LRM 10")
    for firing in ({0}, set(), {0, 1}):
        player.key("weapon", 0)
        assert set(player.the(Plan).mounts) == firing | {*range(2, 8)}


def test_the_build_menu_turns_to_every_mech(warden):
    player = Player().open(Session(FRONTLINE, options(units=(warden,), battle=False)))
    offered = set()
    for tab in (0, 1, 1, 2):
        player.click("build_page", tab)
        offered |= {spot.action.value for spot in player.spots("build")}
    assert offered >= {KEY, *load_tables().mechs}


def test_a_saved_match_is_played_again_with_the_same_mechs(warden, tmp_path):
    session = Session(FRONTLINE, options(units=(warden,)))
    write_record(tmp_path / "save.chx", session.recorder.record(0))
    player = Player().open(open_record(tmp_path / "save.chx"))
    before = player.app.session
    player.order(0, Resign())
    player.until(lambda: player.spots("again"))
    player.click("again")
    player.until(lambda: player.app.session is not before)
    player.frames(3)
    assert [unit.card.design for unit in player.view.units if unit.seat == 0] == [KEY]
