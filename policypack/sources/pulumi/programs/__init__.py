"""Runs programs that are written in code.

A Python program's own interpreter imports `aliases`, `error_text`, `messages`, `replies` and `transforms`, so those
import nothing that it may lack.
"""

LANGUAGES = {"python": "Python", "nodejs": "Node.js", "go": "Go"}
"""The runtimes that can be run, and what a message calls each."""
