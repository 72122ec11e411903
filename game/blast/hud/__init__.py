"""Blast's panels."""
