"""Runs rules on resources. It knows nothing of gRPC, files or report formats."""
