"""Frontline's panels."""
