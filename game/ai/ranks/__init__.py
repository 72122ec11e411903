"""The bots of Ranks. `docs/ranks-bots.md` says how they think."""
