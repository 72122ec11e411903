"""Saves and replays, for any mode. `docs/records.md` describes the file."""
