"""All that makes one bot differ from another. Scores are in points of damage to a fresh line mech.

The defaults are `hard`'s tactics with a plain strategy and budget, from which every level and sparring seat departs.
"""

from msgspec import Struct
from msgspec.structs import replace


class Tactics(Struct, frozen=True):
    """How one mech's move and volley are weighed."""

    # What a move is worth
    caution: float = 0.18  # for each point that the enemy could deal in its turn; each foe has other targets too
    company: float = 0.7  # power by which caution grows as friends nearby get fewer
    return_fire: float = 0.5  # for each point drawn by attacking
    approach: float = 4.5  # for a whole turn's march towards its goal
    urgency: float = 1.6  # times that, for a relay to take or a headquarters
    support: float = 0.4  # near the enemy, for each MP by which it is ahead of all its squad, beyond `lead`
    lead: int = 3  # MP
    cover: float = 0.2  # for each point of cover, against whatever has not been seen yet
    effort: float = 0.02  # for each MP spent, so that a mech with nothing to gain stays as it is
    whim: float = 0.2  # the most that chance adds to a hex
    capture: float = 15.0  # for taking a relay this turn; half of it for keeping the enemy from one
    mending: float = 0.3  # for each point that a pad will restore
    mine: float = 6.0  # for laying a mine on the best site, or clearing one

    # What a target is worth
    focus: float = 0.8  # 1 weighs each target by its firepower and how near it is to falling; 0 takes any
    razing: float = 0.7  # share of its price that a structure is worth as a target
    flanking: bool = True  # it knows how thin rear armour is, its own too
    reads_contacts: bool = True  # it works out what a contact may be from what it has done

    # What the enemy may do
    hidden: float = 0.8  # share of its danger that a foe keeps when it must move to get a line of sight
    circling: float = 0.5  # chance that a foe which could get behind the mech does so
    unanswered: float = 0.3  # extra danger from a foe that the mech could not fire back at
    patience: int = 5  # rounds in contact without a shot, after which danger no longer counts
    leisure: float = 1.5  # without relays there is no hurry: it is this much warier, and slower to approach
    hardening: float = 0.93  # without relays, the share of its wariness kept from each round in contact to the next

    # What a volley costs
    warmth: float = 0.25  # for each point of heat kept
    slowed: float = 0.5  # for each MP lost to heat
    aim_spoiled: float = 3.0  # for each point added to the roll by heat
    shutdown: float = 60.0  # times its chance
    ammunition: float = 3.0  # for the last volley; earlier ones cost less

    # Work for one decision
    foes: int = 5  # the nearest are considered
    hexes: int = 44  # get a first estimate
    shortlist: int = 6  # moves are then tried in every facing
    finalists: int = 3  # of those are worked out by the real rules


class Strategy(Struct, frozen=True):
    """Where the side's mechs are sent."""

    odds: float = 0.6  # strength that it sends for each point of the enemy's
    storm: float = 1.0  # times the enemy's whole strength, at which it goes for the headquarters
    last_throw: int = 7  # rounds before a defeat on score at which it storms whatever the odds
    retreat: float = 0.5  # share of its toughness below which a mech goes for repair
    holding: float = 0.45  # what keeping a threatened relay is worth; taking one is 1
    defending: float = 45.0  # for saving the headquarters, if it would fall in one turn; 0 never turns back
    worthwhile: float = 0.2  # the least reward for a mech's round that takes it from the main body
    diverting: float = 0.4  # the same, while the main body is storming, or guarding the base
    loyalty: float = 1.0  # rounds by which a mech's present duty seems nearer, so that it does not dither
    relays: float = 1.0  # it wants those up to this share of the way to the enemy


class Spending(Struct, frozen=True):
    """What the side buys."""

    only: str = ""  # the one design that it buys, if any
    answers: float = 1.0  # how much the enemy's mechs seen so far count in choosing its own
    variety: float = 0.06  # how much each mech that it has counts against another of that design
    whim: float = 0.25  # the most that chance adds to a design's rating
    runners: int = 0  # mechs faster than the line that it wants first, where there are relays to race for
    mechs: int = 12  # it is content with this many
    pause: int = 0  # rounds for which it leaves a bay idle
    first_works: int = 2  # the round before which mechs come ahead of any turret or pad
    bays: int = 3
    turrets: int = 5
    guard: float = 0.7  # mechs that it wants for each turret
    pads: int = 1
    decoys: int = 2
    sappers: int = 1


class Level(Struct, frozen=True):
    tactics: Tactics = Tactics()
    strategy: Strategy = Strategy()
    spending: Spending = Spending()


# Fast mechs take the relays, turrets give them their firepower, and decoys keep what has been taken.
HARD = Level(
    strategy=Strategy(last_throw=4, retreat=0.4, defending=110, worthwhile=0.15),
    spending=Spending(variety=0.03, runners=3, first_works=1, bays=2, turrets=7, guard=0.3, decoys=4),
)
NORMAL = Level(
    Tactics(company=0, whim=2.5, focus=0.4, hexes=24, shortlist=3, finalists=2, foes=4),
    Strategy(odds=0.8, storm=1.5, last_throw=5, retreat=0.4),
    Spending(answers=0.5, variety=0.15, whim=0.6, pause=1, bays=2, turrets=2, guard=2, decoys=1),
)
EASY = Level(
    Tactics(
        caution=0.1,
        company=0,
        return_fire=0.2,
        support=0,
        whim=4.0,
        focus=0,
        flanking=False,
        reads_contacts=False,
        foes=3,
        hexes=12,
        shortlist=2,
        finalists=1,
    ),
    Strategy(odds=0.9, storm=2.0, last_throw=0, retreat=0.3),
    Spending(answers=0, whim=1.0, mechs=5, pause=2, bays=1, turrets=1, guard=3, decoys=1),
)
LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD}

# Sparring partners: each fights as well as `hard`, and is held to one idea.
_MECHS_ALONE = Spending(turrets=0, pads=0, decoys=0, sappers=0)
RUSH = Level(strategy=Strategy(storm=0, diverting=1, defending=0), spending=replace(_MECHS_ALONE, variety=0, whim=0))
TURTLE = Level(strategy=Strategy(storm=2.5, last_throw=0, relays=0.5), spending=Spending(turrets=7, guard=0.3, pads=1))
_DESIGNS = "scout", "jumper", "trooper", "brawler", "sniper", "missile_boat", "assault", "sapper"
SPARRING = {
    "rush": RUSH,
    "turtle": TURTLE,
    **{f"only-{design}": Level(spending=replace(_MECHS_ALONE, only=design)) for design in _DESIGNS},
}
