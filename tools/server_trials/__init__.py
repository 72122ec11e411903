"""The parts of `tools.benchmark_server`."""
