"""Decides what blocks: the config, waivers and the baseline, applied to the engine's raw findings."""
