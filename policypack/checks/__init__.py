"""The named checks that rules and constraint tables call. Every module here registers its own with `@check`."""
