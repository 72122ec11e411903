"""Sound: the system picks what to play, and a process of its own plays it."""
