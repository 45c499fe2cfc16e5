"""Runs under Pulumi's engine: as our own analyzer, or as policies in the SDK's PolicyPack."""
