"""The lessons: scenarios, and a coach who points at the next thing to click."""
