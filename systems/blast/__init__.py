"""Blast's rules: one system to a file, in the order of `schedule.py`."""
