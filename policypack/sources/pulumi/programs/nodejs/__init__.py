"""Runs a TypeScript or JavaScript program. The scripts in launcher/ run beside it, inside Node."""
