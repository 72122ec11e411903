"""The screens and menus that every mode shares."""
