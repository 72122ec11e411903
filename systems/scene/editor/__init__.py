"""The editor's systems, for any mode, and the sums that they share."""
