"""Seeded maps that are fair, connected and look like places. `generator.generate` lays them down in layers."""
