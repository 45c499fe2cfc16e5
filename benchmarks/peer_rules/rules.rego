# The three rules for conftest, on the types of the workload.
package main

launch_specs := {"spotinst:aws/oceanLaunchSpec:OceanLaunchSpec", "spotinst:ecs/oceanLaunchSpec:OceanLaunchSpec"}

metadata_block := {
	"spotinst:aws/elastigroup:Elastigroup": "metadataOptions",
	"spotinst:aws/managedInstance:ManagedInstance": "metadataOptions",
	"spotinst:aws/ocean:Ocean": "instanceMetadataOptions",
	"spotinst:aws/oceanLaunchSpec:OceanLaunchSpec": "instanceMetadataOptions",
	"spotinst:ecs/ocean:Ocean": "instanceMetadataOptions",
	"spotinst:ecs/oceanLaunchSpec:OceanLaunchSpec": "instanceMetadataOptions",
}

resources := [resource | some resource in input.deployment.resources; startswith(resource.type, "spotinst:")]

deny contains finding(resource, "imdsv2-required", "httpTokens must be required") if {
	some resource in resources
	tokens := object.get(resource.inputs, [metadata_block[resource.type], "httpTokens"], "omitted")
	tokens != "required"
	not inherited(resource, tokens)
}

deny contains finding(resource, "spot-percentage-bounds", sprintf("a spot share of %v is out of bounds", [share])) if {
	some resource in resources
	some block in array.concat([resource.inputs], object.get(resource.inputs, "strategies", []))
	some key in ["spotPercentage", "preemptiblePercentage"]
	share := block[key]
	out_of_bounds(share)
}

deny contains finding(resource, "no-public-ip", "instances get a public address") if {
	some resource in resources
	public(resource.inputs)
}

inherited(resource, "omitted") if resource.type in launch_specs

out_of_bounds(share) if share > 100

# The provider writes -1 for a share that is not set.
out_of_bounds(share) if share < -1

public(inputs) if inputs.associatePublicIpAddress

public(inputs) if inputs.enableNodePublicIp

public(inputs) if inputs.networkInterfaces[_].associatePublicIpAddress

public(inputs) if inputs.networkInterfaces[_].accessConfigs[0]

public(inputs) if inputs.network.networkInterfaces[_].assignPublicIp

public(inputs) if inputs.network.networkInterfaces[_].publicIps[0]

public(inputs) if inputs.elasticIp != ""

public(inputs) if inputs.elasticIps[0]

public(inputs) if inputs.elasticIpPools[_].tagSelector

finding(resource, rule, text) := {"msg": sprintf("%s: %s", [name, text]), "rule": rule, "name": name} if {
	name := split(resource.urn, "::")[3]
}
