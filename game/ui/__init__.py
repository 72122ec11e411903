"""The interface kit that every screen and mode shares."""
