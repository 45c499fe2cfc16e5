"""Checks on what is inside a text value."""
