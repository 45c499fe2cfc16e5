"""Builds a Go program and runs it. What a run cannot show is told from its source."""
