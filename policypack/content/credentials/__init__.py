"""Recognises credentials in text: by their form, by their place in a command or a file, or by their name.

A sure match blocks a deployment, so whatever could be a reference, a placeholder or the name of a secret is at most a
guess.
"""

from policypack.content.credentials.search import holds_credential

__all__ = ["holds_credential"]
