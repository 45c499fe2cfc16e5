"""Loads rule files and constraint tables, ours and a team's own alike."""
