terraform {
  required_providers {
    spotinst = {
      source = "spotinst/spotinst"
    }
  }
}
