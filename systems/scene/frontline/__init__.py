"""Systems of Frontline's scene world: from clicks to commands, and from events to sprites."""
