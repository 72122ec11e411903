"""Each rule once, as a pure function that the systems, the overlays and the bots all call."""
