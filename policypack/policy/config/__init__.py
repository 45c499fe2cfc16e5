"""Reads spot-policy.yaml, and works out the settings for a stack."""
