"""The screens of network play. Nothing here is imported until the player asks for it."""
