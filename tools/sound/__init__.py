"""Synthesises every file in resources/sound."""
