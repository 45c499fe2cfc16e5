"""Reads a Pulumi YAML program, resolving what is static."""
