"""Sprites that are light rather than matter, painted with numpy."""
