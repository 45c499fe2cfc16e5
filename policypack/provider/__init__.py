"""What the Spot provider accepts and fills in. Decoding resolves its quirks, so no rule or check mentions them."""
