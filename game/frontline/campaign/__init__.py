"""The campaign: its rules of progress, its screen, and the end of a mission."""
