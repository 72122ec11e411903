"""Ranks: one processor to a file, in the order of `schedule.py`. They apply the pure functions in `rules/`."""
