"""Each rule once, as a pure function that the processors, the previews and the bots all call."""
