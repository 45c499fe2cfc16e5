"""General checks on values, lists and formats."""
