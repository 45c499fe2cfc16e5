"""Checks on what AWS, Azure and Google Cloud accept."""
