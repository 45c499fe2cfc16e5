"""`--since`: what a change can reach, and the same sources as they were before it."""
