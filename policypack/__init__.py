"""Policies for Spot (spotinst) resources in Pulumi."""

__version__ = "0.1.0"
