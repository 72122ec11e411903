import pytest

from components.ranks.commands import Command, Deploy, Move
from systems.commands import is_well_formed


def test_a_command_with_fields_of_the_right_types_is_well_formed():
    assert is_well_formed(Move(1, 2), Command)


@pytest.mark.parametrize(
    "command",
    [None, object(), {"type": "Resign"}, Move("1", 2), Move(1.0, 2), Move(10**30, 2), Deploy([0]), Deploy((14,))],
)
def test_anything_else_is_not(command):
    assert not is_well_formed(command, Command)
