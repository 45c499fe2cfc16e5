"""Runs programs that are written in code."""

LANGUAGES = {"python": "Python"}
"""The runtimes that can be run, and what a message calls each."""
