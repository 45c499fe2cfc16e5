"""Reads what is inside a text value: base64, boot scripts and credentials."""
