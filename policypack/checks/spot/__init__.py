"""Checks on Spot's own features: scaling, spot capacity and rollouts."""
