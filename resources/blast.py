"""Blast's rule table."""

from functools import cache
from pathlib import Path

import msgspec

from components.blast.tables import Tables


@cache
def load_tables() -> Tables:
    return msgspec.toml.decode((Path(__file__).parent / "rules" / "blast.toml").read_bytes(), type=Tables)
