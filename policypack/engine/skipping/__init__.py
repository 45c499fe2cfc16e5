"""Saves time by not running clauses that cannot find anything. The rest of the engine uses only `SkippingRunner`."""
