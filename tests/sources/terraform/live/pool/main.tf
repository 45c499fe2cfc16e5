variable "ocean_id" {}

variable "encrypt" {
  default = null
}

resource "spotinst_ocean_aws_launch_spec" "this" {
  ocean_id = var.ocean_id
  dynamic "block_device_mappings" {
    for_each = ["/dev/xvda"]
    content {
      device_name = block_device_mappings.value
      ebs {
        volume_type           = "gp3"
        volume_size           = 80
        delete_on_termination = true
        encrypted             = var.encrypt
      }
    }
  }
}
