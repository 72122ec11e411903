"""The one benchmark command. `python -m tools.benchmark --help` lists its parts."""
