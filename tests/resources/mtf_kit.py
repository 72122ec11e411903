"""An invented mech, written as MegaMek writes them."""

ARM = ["Shoulder", "Upper Arm Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
FIELDS = {
    "Config": "Biped",
    "TechBase": "Inner Sphere",
    "Mass": "70",
    "Engine": "280 Fusion Engine(IS)",
    "Structure": "IS Standard",
    "Heat Sinks": "13 Single",
    "Walk MP": "4",
    "Jump MP": "2",
    "Armor": "Standard(Inner Sphere)",
    **{"LA Armor": 11, "RA Armor": 12, "LT Armor": 17, "RT Armor": 18},
    **{"CT Armor": 25, "HD Armor": 9, "LL Armor": 20, "RL Armor": 20},
    **{"RTL Armor": 5, "RTR Armor": 6, "RTC Armor": 7},
}
SLOTS = {
    "Left Arm": [*ARM, "Medium Laser", "ISMediumLaser"],
    "Right Arm": [*ARM, *["Autocannon/10"] * 3],
    "Left Torso": [*["LRM 10"] * 4, "IS Ammo LRM-10", "Machine Gun", "IS Machine Gun Ammo - Half"],
    "Right Torso": [*["ISAC10 (Split)"] * 4, "ISAC10 Ammo", "IS Ammo AC/10", "Heat Sink"],
    "Center Torso": [*["Fusion Engine"] * 6, *["Gyro"] * 4, "Medium Laser (R)", "Small Laser"],
    "Head": ["Life Support", "Sensors", "Cockpit"],
    "Left Leg": [*LEG, "Jump Jet"],
    "Right Leg": [*LEG, "Jump Jet"],
}
OLD_HEADER, NEW_HEADER = (
    "Version:1.0\nKiln Wärden\nKW-1\n",
    "generator:Lab\nchassis:Kiln Wärden\nmodel:KW-1\nmul id:1\n",
)


def mtf(fields=(), slots=(), header=OLD_HEADER):
    """A field or a location that is given as None is left out."""
    lines = [header, *(f"{key}:{value}" for key, value in (FIELDS | dict(fields)).items() if value is not None)]
    lines += "", "Weapons:1", "2 ISLRM10, Left Torso, Ammo:12", ""
    for location, filled in (SLOTS | dict(slots)).items():
        if filled is not None:
            lines += f"{location}:", *filled, *["-Empty-"] * (12 - len(filled)), ""
    return "\n".join([*lines, "overview:A note: with colons.", "Mass: it has plenty", "More of the same.", ""])


def written(folder, text=None, name="warden.mtf"):
    (folder / name).write_bytes((text or mtf()).encode())
    return folder / name
