"""All that makes one level of bot differ from another. Scores are in points of damage to a fresh line mech."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a move is worth
    caution: float = 0.22  # for each point that the enemy could deal in its turn; each foe has other targets too
    return_fire: float = 0.6  # for each point drawn by attacking
    approach: float = 0.5  # for each MP still between the mech and its goal
    support: float = 1.5  # near the enemy, for each MP by which it is ahead of all its friends, beyond `lead`
    lead: int = 3  # MP
    cover: float = 0.2  # for each point of cover, against whatever has not been seen yet
    effort: float = 0.02  # for each MP spent, so that a mech with nothing to gain stays as it is
    whim: float = 0.2  # the most that chance adds to a hex

    # What the enemy may do
    hidden: float = 0.8  # share of its danger that a foe keeps when it must move to get a line of sight
    circling: float = 0.5  # chance that a foe which could get behind the mech does so
    unanswered: float = 0.3  # extra danger from a foe that the mech could not fire back at
    patience: int = 5  # rounds in contact without a shot, after which danger no longer counts
    hardening: float = 0.93  # share of its wariness that the bot keeps from each round in contact to the next

    # What a volley costs
    warmth: float = 0.05  # for each point of heat kept
    slowed: float = 0.6  # for each MP lost to heat
    aim_spoiled: float = 2.0  # for each point added to the roll by heat
    shutdown: float = 60.0  # times its chance
    ammunition: float = 3.0  # for the last volley; earlier ones cost less

    # Work for one decision
    foes: int = 5  # the nearest are considered
    hexes: int = 70  # get a first estimate
    shortlist: int = 8  # moves are then tried in every facing
    finalists: int = 5  # of those are worked out by the real rules
    routing: int = 60_000  # hexes of distance field


NORMAL = Weights()
