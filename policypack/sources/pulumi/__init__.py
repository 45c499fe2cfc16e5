"""Reads Pulumi's previews, exports and programs."""
