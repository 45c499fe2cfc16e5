"""Turns files and programs into resources."""
