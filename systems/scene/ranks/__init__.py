"""Systems of Ranks' scene world: from clicks to commands, and from events to sprites."""
