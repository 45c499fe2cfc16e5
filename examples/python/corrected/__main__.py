import pulumi
import pulumi_spotinst as spot

SUBNETS = ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"]

cluster = spot.aws.Ocean(
    "cluster",
    controller_id="shop",
    region="eu-west-1",
    image_id="ami-0a1b2c3d4e5f60001",
    subnet_ids=SUBNETS,
    security_groups=["sg-0a1b2c3d4e5f60001"],
    iam_instance_profile="shop-nodes",
    user_data="#!/bin/bash\n/etc/eks/bootstrap.sh shop\n",
    instance_metadata_options={"http_tokens": "required"},
)

spot.aws.OceanLaunchSpec(
    "batch",
    ocean_id=cluster.id,
    instance_metadata_options={"http_tokens": "required"},
    strategies=[{"spot_percentage": 80}],
)

spot.StatefulNodeAzure(
    "ledger",
    region="westeurope",
    resource_group_name="shop",
    os="Linux",
    should_persist_os_disk=True,
    should_persist_data_disks=True,
    should_persist_network=True,
    strategy={"fallback_to_on_demand": True},
    vm_sizes={"od_sizes": ["standard_dc2as_v5"], "spot_sizes": ["standard_dc2as_v5", "standard_dc2ads_v5"]},
    image={
        "galleries": [
            {
                "gallery_resource_group_name": "shop",
                "gallery_name": "shop",
                "image_name": "ledger",
                "version_name": "1.0.0",
            }
        ]
    },
    network={
        "network_resource_group_name": "shop",
        "virtual_network_name": "shop",
        "network_interfaces": [{"subnet_name": "private", "is_primary": True}],
    },
    security={
        "security_type": "ConfidentialVM",
        "secure_boot_enabled": True,
        "vtpm_enabled": True,
        "confidential_os_disk_encryption": "true",
    },
    deletes=[{"should_terminate_vm": True}],
)

pulumi.export("clusterId", cluster.id)
