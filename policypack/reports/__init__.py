"""Writes an audit in each format. A format is a module here with `render(audit) -> str`."""
