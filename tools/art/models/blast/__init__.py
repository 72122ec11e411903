"""Models of the Blast arena and what is in it."""
