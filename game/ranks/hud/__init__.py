"""The panels of Ranks."""
