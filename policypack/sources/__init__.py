"""Turns what the command is pointed at into resources."""
