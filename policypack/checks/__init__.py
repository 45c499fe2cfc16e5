"""The named checks that clauses call. Every module in the folders here registers its own with `@check`."""
