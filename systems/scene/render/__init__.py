"""Draws sprites, shapes and strings in level order. It knows nothing of the game that it draws."""
