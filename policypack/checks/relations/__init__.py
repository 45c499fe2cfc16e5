"""Checks that involve several resources."""
