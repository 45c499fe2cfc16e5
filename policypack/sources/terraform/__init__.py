"""Reads the JSON of Terraform's and OpenTofu's plans and states."""
