from components.blast.things import Bomb
from systems.blast.fuses import FuseSystem
from tests.systems.blast.kit import CHAIN, FUSE, bomb, every, fight, flame


def test_a_flame_shortens_the_fuse_of_a_bomb_in_it_and_never_lengthens_one():
    fight("0...", bomb(1, 0), flame(1, 0), bomb(2, 0, due=12), flame(2, 0), bomb(3, 0), tick=10)
    FuseSystem().process()
    assert [each.due for each in every(Bomb)] == [10 + CHAIN, 12, FUSE]
