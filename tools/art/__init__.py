"""The sprite baker: low-poly models written in Python, rendered with Blender. See docs/art.md."""
