"""Pulumi's dialect.

`wire` and `registration` also run in a user's own interpreter, so they import only the standard library.
"""
