"""What a check can see of a resource and of its neighbours."""
