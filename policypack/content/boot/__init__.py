"""Reads boot data as the node would, and finds the mistakes in it. Nothing here runs a script."""
