"""Pulumi's own JSON: previews, event streams, stack exports and checkpoints."""
