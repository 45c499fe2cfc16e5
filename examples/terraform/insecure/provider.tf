terraform {
  required_providers {
    spotinst = {
      source = "spotinst/spotinst"
    }
  }
}

# Switched off, so that a plan needs no Spot account.
provider "spotinst" {
  enabled = false
}
