"""Turns rules and resources into raw findings. It knows nothing of waivers, gRPC, files or report formats."""
