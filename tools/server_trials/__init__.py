"""A real server and light clients, for the network parts of `tools.benchmark`."""
