"""Random pictures of boards, for property tests."""

from hypothesis import strategies as st

from tests.systems.frontline.kit import LETTERS


def scatter(random, columns, rows):
    letters, levels = "." * 12 + "".join(LETTERS), (0, 0, 0, 0, 1, 1, 2, 3, -1)
    words = ([f"{random.choice(letters)}{random.choice(levels)}" for _ in range(columns)] for _ in range(rows))
    return "\n".join(map(" ".join, words))


def pictures(columns, rows):
    return st.randoms(use_true_random=True).map(lambda random: scatter(random, columns, rows))
