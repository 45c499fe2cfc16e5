"""Reads shell scripts. Nothing here runs one."""
