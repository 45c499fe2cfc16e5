"""How Terraform and OpenTofu write names and addresses."""
