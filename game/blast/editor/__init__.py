"""Blast's kit for the editor."""
