"""Plumbing that knows nothing of Spot: files, YAML, JSON, errors and text."""
