"""The map editor, for any mode: its files, pages and panels. A mode adds a `components.editor.Kit`."""
