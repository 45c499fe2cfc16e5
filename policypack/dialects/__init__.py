"""How each tool writes names, addresses, unknowns and secrets."""
