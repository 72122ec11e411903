"""Where scripts that use `game.shapes` run: with no window, in one of their own, or from the title screen."""
