import re
from collections import Counter
from random import Random

import pytest

from components.errors import UserError
from components.frontline.tables import Mount, Points, by_part
from resources.frontline import load_tables
from resources.megamek.armoury import armoury, weapon_named
from resources.megamek.mtf import parse_mtf
from resources.units import MAX_BYTES, parse_unit, read_unit, unit_text, with_unit
from tests.resources.mtf_kit import ARM, LEG, NEW_HEADER, mtf, written

WARDEN, _warnings = parse_mtf(mtf())


def read(path):
    return read_unit(path, load_tables())


def carrying(*items, **fields):
    """With only these, in the left torso."""
    bare = {"Left Arm": ARM, "Right Arm": ARM, "Right Torso": ["-Empty-"], "Center Torso": ["Gyro"]}
    return parse_mtf(mtf(fields, bare | {"Left Torso": items}))


def test_a_mech_has_the_figures_of_its_file():
    mech = WARDEN.mech
    assert (mech.name, mech.tons, mech.walk, mech.jump, mech.sinks) == ("Kiln Wärden KW-1", 70, 4, 2, 13)
    assert by_part(mech.armour) == (9, 25, 17, 18, 11, 12, 20, 20) and mech.rear == (7, (5, 6))
    assert mech.structure == Points(3, 22, 15, 11, 15)
    assert Counter(mech.mounts) == {
        Mount("lrm_10", "left_torso"): 2,
        Mount("autocannon_10", "right_torso"): 1,
        Mount("medium_laser", "left_arm"): 2,
        Mount("medium_laser", "centre", rear=True): 1,
        Mount("small_laser", "centre"): 1,
        Mount("machine_gun", "left_torso"): 1,
    }
    assert mech.ammo == {"lrm_10": 12, "autocannon_10": 20, "machine_gun": 100}
    assert _warnings == ()


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n  "),
        lambda text: "# A licence: some words\n\n" + text.replace(":", " :\t"),
        lambda text: text[:29] + text[29:].upper(),
        lambda text: text.replace("-Empty-\n", ""),
        lambda text: text.replace("overview:", "<history>\n"),
        lambda _text: mtf(header=NEW_HEADER),
        lambda _text: mtf({"Armor": "Patchwork", "LA Armor": "Standard(IS/Clan):11"}),
    ],
)
def test_ordinary_variations_read_alike(tmp_path, change):
    assert read(written(tmp_path, change(mtf()))) == (WARDEN, ())


def test_a_stray_byte_in_the_lore_does_no_harm(tmp_path):
    path = written(tmp_path)
    path.write_bytes(path.read_bytes() + b"It\x92s old.")
    assert read(path) == (WARDEN, ())


def test_the_old_header_may_have_no_model():
    assert parse_mtf(mtf(header="Version:1.1\nWarden\n\n"))[0].mech.name == "Warden"


@pytest.mark.parametrize(
    ("fields", "slots", "cause"),
    [
        ({"Config": "Quad Omnimech"}, {}, "is a quad"),
        ({"Config": "QuadVee"}, {}, "QuadVee"),
        ({"Config": "Tripod"}, {}, "tripod"),
        ({"Mass": 150}, {}, "super-heavy of 150"),
        ({"Mass": 72}, {}, "steps of 5"),
        ({"Walk MP": "four"}, {}, "line 11, walk mp: expected a whole number"),
        ({"Heat Sinks": "1.5 Single"}, {}, "heat sinks: expected"),
        ({"RTL Armor": None}, {}, "'rtl armor:' is missing"),
        ({"mass": 60}, {}, "'mass' is given twice"),
        ({}, {"Right Leg": None}, "slots of the right leg are missing"),
        ({}, {"Left Leg": [*LEG, *["Small Laser"] * 3]}, "'Small Laser' does not fit"),
        ({}, dict.fromkeys(("Left Arm", "Right Arm", "Left Torso"), ["Flamer"] * 12), "at most 32"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(fields, slots, cause):
    with pytest.raises(UserError, match=cause):
        parse_mtf(mtf(fields, slots))


def test_a_file_that_is_too_large_or_no_mech_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"warden\.mtf: too large"):
        read(written(tmp_path, mtf() + " " * MAX_BYTES))
    with pytest.raises(UserError, match="not a MegaMek mech"):
        read(written(tmp_path, "size 16 17\n"))


@pytest.mark.parametrize(
    ("fields", "items", "told"),
    [
        ({"Config": "LAM"}, ["-Empty-"], "LAM"),
        ({"Engine": "280 XL Engine"}, ["-Empty-"], "XL Engine"),
        ({"LA Armor": "Reactive(Inner Sphere):11"}, ["-Empty-"], "Reactive"),
        ({"quirk": "stable"}, ["-Empty-"], "stable"),
        ({"nocrit": "Searchlight:LT"}, ["-Empty-"], "Searchlight is left out"),
        ({}, ["Gravity Lance (omnipod)"] * 2, "Gravity Lance is left out"),
        ({}, ["Cargo:SIZE:2.0"], "Cargo is left out"),
        ({}, ["IS Ammo SRM-2"], "IS Ammo SRM-2 is left out"),
        ({}, ["SRM 2"], "SRM 2 has no ammunition"),
        ({}, ["PPC"] * 2, "2 of the 3 slots"),
        ({}, ["Flamer (T)"], "turret"),
        ({}, ["Hatchet"] * 5, "Hatchet strikes"),
    ],
)
def test_each_change_is_told_once(fields, items, told):
    (warning,) = carrying(*items, **fields)[1]
    assert told in warning


def test_double_heat_sinks_shed_twice_the_heat():
    assert carrying("ISDouble Heat Sink", **{"Heat Sinks": "12 Clan Double"})[0].mech.sinks == 24


def test_a_name_without_a_make_takes_that_of_the_chassis():
    for base, damage in (("Inner Sphere", 5), ("Mixed (Clan Chassis)", 7)):
        assert [weapon.damage for weapon in carrying("ER Medium Laser", TechBase=base)[0].weapons.values()] == [damage]
    mixed, _told = carrying("CLERMediumLaser", "ISERMediumLaser", "CLLRM10", "CLLRM10")
    assert len(mixed.weapons) == 3 and len(mixed.mech.mounts) == 4


def test_a_rapid_cannon_has_its_rounds_counted_in_volleys():
    unit, _told = carrying(*["CLUltraAC10"] * 4, "Clan Ultra AC/10 Ammo|Clan Ultra AC/10 Ammo (omnipod)")
    assert unit.mech.ammo == {"clan_ultra_ac_10": 10} and unit.weapons["clan_ultra_ac_10"].heat == 6


@pytest.mark.parametrize(
    ("tons", "jump", "items", "model"),
    [
        (20, 0, ["Medium Laser"], "scout"),
        (45, 6, ["Medium Laser"], "jumper"),
        (50, 0, ["PPC"] * 3, "sniper"),
        (50, 0, ["Medium Laser"], "trooper"),
        (50, 0, ["Autocannon/20"] * 10, "brawler"),
        (70, 0, ["LRM 20"] * 5, "missile_boat"),
        (100, 0, ["PPC"] * 3, "assault"),
    ],
)
def test_the_model_suits_the_weight_and_the_weapons(tons, jump, items, model):
    assert carrying(*items, Mass=tons, **{"Jump MP": jump})[0].mech.model == model


def test_every_weapon_of_the_table_makes_a_unit_that_reads_back():
    for section, arms in armoury().items():
        for arm in set(arms.values()):
            unit, _told = carrying(*[f"{'CL' if section == 'clan' else 'IS'}{arm.entry.name}"] * arm.entry.slots)
            assert [mount.weapon for mount in unit.mech.mounts] == [arm.key]
            assert parse_unit(unit_text(unit), load_tables()) == unit


def test_a_unit_changes_no_row_of_the_tables():
    before = load_tables()
    tables, key = with_unit(before, WARDEN)
    assert before.weapons.items() <= tables.weapons.items() and before.mechs.items() <= tables.mechs.items()
    carried = [tables.weapons[mount.weapon] for mount in tables.mechs[key].mounts]
    assert carried == [WARDEN.weapons[mount.weapon] for mount in WARDEN.mech.mounts]
    assert with_unit(tables, WARDEN) == (tables, key)
    assert with_unit(tables, parse_mtf(mtf({"Mass": 75}))[0])[1] != key


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("walk =", "wlak =", "wlak"),
        ('"brawler"', '"dragon"', "model: expected one of"),
        ('weapon = "small_laser"', 'weapon = "big_laser"', "big_laser"),
        ("head = 3", "head = 0", "some structure"),
        ("rack = 10", "rack = 11", "rack"),
        ("lrm_10 = 12", "lrm_11 = 12", "a weapon that the mech carries"),
        ("format = 1", "format = 2", "newer"),
    ],
)
def test_a_mistake_in_a_unit_file_is_named(tmp_path, old, new, cause):
    with pytest.raises(UserError, match=rf"^own\.toml: .*{cause}"):
        read(written(tmp_path, unit_text(WARDEN).replace(old, new), "own.toml"))


@pytest.mark.parametrize(("name", "text"), [("a.mtf", mtf()), ("a.toml", unit_text(WARDEN))], ids=["mtf", "toml"])
def test_a_damaged_file_gives_a_sound_unit_or_a_clear_error(tmp_path, name, text):
    random, outcomes = Random(1), Counter()
    scraps = ["", ":", "-1", "0", "9" * 5000, "٣", "\x1b[2J", "\u200d", "|", "(R)", "[]", '""', "Head:", "ammo", "{}"]
    for _ in range(300):
        pieces = re.split(r"(\n|:| = )", text)
        for _ in range(random.randint(1, 3)):
            pieces[random.randrange(len(pieces))] = random.choice(random.choice((scraps, pieces)))
        try:
            unit, warnings = read(written(tmp_path, "".join(pieces), name))
        except UserError as error:
            assert str(error).isprintable() and len(str(error)) < 600
            outcomes["refused"] += 1
        else:
            assert parse_unit(unit_text(unit), load_tables()) == unit and "\x1b" not in "".join(warnings)
            outcomes["read"] += 1
    assert len(outcomes) == 2


def test_the_samples_carry_what_their_summaries_list(samples):
    refused, paths = {}, sorted((samples / "mtf").glob("*.mtf"))
    for path in paths:
        text = path.read_text(errors="replace")
        try:
            unit, _told = read(path)
        except UserError as error:
            refused[path.name] = str(error)
            continue
        summary = re.findall(r"^(?:(\d+) )?([^,:\n]+?)(?: \(R\))?, (?:Left|Right|Center|Head)", text, re.MULTILINE)
        arms = [(weapon_named(name, clan=False), int(count or 1)) for count, name in summary]
        carried = [unit.weapons[mount.weapon] for mount in unit.mech.mounts]
        listed = sorted(arm.entry.name for arm, count in arms if arm for _ in range(count))
        assert sorted(weapon.name for weapon in carried if weapon.effect != "kick") == listed, path.name
    assert len(refused) < len(paths) / 10
    assert all("two-legged" in cause for cause in refused.values()), refused
