# plan.json is the second plan of this module, and state.json its state. OpenTofu 1.11.5 made them with the provider's
# release 1.240.0, against a stand-in for Spot's API.
variable "encrypt" {
  default = false
}

resource "spotinst_ocean_aws" "main" {
  name                 = "main"
  controller_id        = "main"
  region               = "eu-west-1"
  image_id             = "ami-0a1b2c3d4e5f60001"
  subnet_ids           = ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]
  security_groups      = ["sg-0a1b2c3d4e5f60001"]
  iam_instance_profile = "main-nodes"
  user_data            = "#!/bin/bash\n/etc/eks/bootstrap.sh main\n"
  instance_metadata_options {
    http_tokens = "required"
  }
  autoscaler {
    autoscale_is_enabled = true
  }
}

module "omitted" {
  source   = "./pool"
  ocean_id = spotinst_ocean_aws.main.id
}

module "written" {
  source   = "./pool"
  ocean_id = spotinst_ocean_aws.main.id
  encrypt  = var.encrypt
}

module "conditional" {
  source   = "./pool"
  ocean_id = spotinst_ocean_aws.main.id
  encrypt  = var.encrypt ? true : null
}
