locals {
  subnets = ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]
}

resource "spotinst_ocean_aws" "cluster" {
  name                 = "cluster"
  controller_id        = "shop"
  region               = "eu-west-1"
  image_id             = "ami-0a1b2c3d4e5f60001"
  subnet_ids           = local.subnets
  security_groups      = ["sg-0a1b2c3d4e5f60001"]
  iam_instance_profile = "shop-nodes"
  user_data            = "#!/bin/bash\n/etc/eks/bootstrap.sh shop\n"

  instance_metadata_options {
    http_tokens = "required"
  }
}

resource "spotinst_ocean_aws_launch_spec" "batch" {
  name     = "batch"
  ocean_id = spotinst_ocean_aws.cluster.id

  instance_metadata_options {
    http_tokens = "optional"
  }

  strategy {
    spot_percentage = 150
  }
}

resource "spotinst_stateful_node_azure" "ledger" {
  name                      = "ledger"
  region                    = "westeurope"
  resource_group_name       = "shop"
  os                        = "Linux"
  should_persist_os_disk    = true
  should_persist_data_disks = true
  should_persist_network    = true

  strategy {
    fallback_to_on_demand = true
  }

  vm_sizes {
    od_sizes   = ["standard_dc2as_v5"]
    spot_sizes = ["standard_dc2as_v5", "standard_dc2ads_v5"]
  }

  image {
    gallery {
      gallery_resource_group_name = "shop"
      gallery_name                = "shop"
      image_name                  = "ledger"
      version_name                = "1.0.0"
    }
  }

  network {
    network_resource_group_name = "shop"
    virtual_network_name        = "shop"
    network_interface {
      subnet_name = "private"
      is_primary  = true
    }
  }

  security {
    security_type                   = "ConfidentialVM"
    secure_boot_enabled             = true
    vtpm_enabled                    = true
    confidential_os_disk_encryption = "True"
  }

  delete {
    should_terminate_vm = true
  }
}
