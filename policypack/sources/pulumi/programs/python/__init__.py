"""Runs a Python program under Pulumi's mocks, and reads what it builds."""
