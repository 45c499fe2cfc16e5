"""Checks on what a deploy does to a resource that already exists. Only rules of the category `change` use them."""
