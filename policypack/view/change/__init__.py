"""What a deploy does to a resource that already exists. Change rules and the list of effects both read it."""
