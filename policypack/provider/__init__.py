"""What the Spot provider does with inputs. Its quirks end here: no rule or check mentions them."""
