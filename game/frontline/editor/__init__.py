"""Frontline's kit for the editor."""
