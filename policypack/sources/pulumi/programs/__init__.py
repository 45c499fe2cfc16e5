"""Runs Pulumi programs without the Pulumi engine."""
