"""Blast's own scene systems."""
