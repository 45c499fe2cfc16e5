# The three rules for conftest on a Terraform plan, on the types of the workload.
package main

metadata_block := {
	"spotinst_elastigroup_aws": "metadata_options",
	"spotinst_managed_instance_aws": "metadata_options",
	"spotinst_ocean_aws": "instance_metadata_options",
	"spotinst_ocean_aws_launch_spec": "instance_metadata_options",
	"spotinst_ocean_ecs": "instance_metadata_options",
	"spotinst_ocean_ecs_launch_spec": "instance_metadata_options",
}

resources := [resource | some resource in input.resource_changes; startswith(resource.type, "spotinst_")]

deny contains finding(resource, "imdsv2-required", "http_tokens must be required") if {
	some resource in resources
	tokens := object.get(resource.change.after, [metadata_block[resource.type], 0, "http_tokens"], "omitted")
	tokens != "required"
	not inherited(resource, tokens)
}

deny contains finding(resource, "spot-percentage-bounds", sprintf("a spot share of %v is out of bounds", [share])) if {
	some resource in resources
	some block in array.concat([resource.change.after], object.get(resource.change.after, "strategy", []))
	some key in ["spot_percentage", "preemptible_percentage"]
	share := block[key]
	is_number(share)
	out_of_bounds(share)
}

deny contains finding(resource, "no-public-ip", "instances get a public address") if {
	some resource in resources
	public(resource.change.after)
}

inherited(resource, "omitted") if endswith(resource.type, "_launch_spec")

out_of_bounds(share) if share > 100

# The provider writes -1 for a share that is not set.
out_of_bounds(share) if share < -1

public(values) if values.associate_public_ip_address == true

public(values) if values.enable_node_public_ip == true

public(values) if values.network_interface[_].associate_public_ip_address == true

public(values) if values.network_interface[_].access_configs[0]

public(values) if values.network[_].network_interface[_].assign_public_ip == true

public(values) if values.network[_].network_interface[_].public_ips[0]

public(values) if count(values.elastic_ip) > 0

public(values) if values.elastic_ips[0]

public(values) if values.elastic_ip_pool[_].tag_selector[0]

finding(resource, rule, text) := {"msg": sprintf("%s: %s", [resource.address, text]), "rule": rule, "name": resource.address}
