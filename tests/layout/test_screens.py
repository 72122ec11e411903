"""In every language and at every size, each label of each screen is whole, in its place and clear of the others.

For one language: `pytest tests/layout -k in_de`.
"""

import pytest

from components.language import speak, spoken
from resources.languages import language_codes, set_language
from tests.layout.inspection import Inspection
from tests.layout.pseudo import PSEUDO
from tests.layout.tours import TOURS


@pytest.mark.parametrize("code", [*language_codes(), PSEUDO.code], ids="in_{}".format)
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_layout(tour, code):
    speak(PSEUDO) if code == PSEUDO.code else set_language(code)
    tour(check := Inspection())
    assert spoken().code == code
    if check.found:
        again = f"To look again: pytest tests/layout -k 'in_{code} and {tour.__name__}'"
        pytest.fail("\n".join([*check.found, again]), pytrace=False)
