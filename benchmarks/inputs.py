"""What a program gives each type: hardened, of realistic size, and different for every resource."""

import base64
import json
from random import Random
from typing import Any

Inputs = dict[str, Any]

_AWS_REGIONS = ("us-east-1", "us-west-2", "eu-west-1", "eu-central-1", "ap-southeast-2")
_EC2_TYPES = [
    f"{family}.{size}"
    for family in ("m5", "m5a", "m6i", "m6a", "c5", "c6i", "c6a", "r5", "r6i")
    for size in ("large", "xlarge", "2xlarge", "4xlarge")
]
_AZURE_SIZES = [f"standard_{series}c{cores}as_v5" for series in "de" for cores in (2, 4, 8, 16)]
_GCE_TYPES = [f"{family}-standard-{cores}" for family in ("n2", "n2d", "e2") for cores in (2, 4, 8, 16)]
_SETUP_STEPS = [
    "dnf install -y amazon-cloudwatch-agent jq nvme-cli",
    "sysctl -w net.core.somaxconn={number}",
    "sysctl -w fs.inotify.max_user_watches={number}",
    "mkdir -p /var/lib/{name}/cache && chown -R nobody /var/lib/{name}",
    "echo 'SERVICE_NAME={name}' >> /etc/environment",
    "echo '* soft nofile {number}' > /etc/security/limits.d/{name}.conf",
    "curl -fsSL -o /etc/{name}.toml https://config.example.com/{name}/{number}.toml",
    "systemctl enable --now chronyd node-exporter",
    'logger -t {name} "node $(hostname) is set up, build {number}"',
]


class Draw:
    """The random choices for one resource."""

    def __init__(self, random: Random, name: str, cluster: "Draw | None" = None) -> None:
        self.random, self.name = random, name
        self.pick, self.number = random.choice, random.randint
        self.cluster = cluster or self
        self.region: str = cluster.region if cluster else self.pick(_AWS_REGIONS)
        self.account = self.number(10**11, 10**12 - 1)

    def hex(self, digits: int) -> str:
        return f"{self.random.getrandbits(4 * digits):0{digits}x}"

    def ids(self, prefix: str, least: int, most: int) -> list[str]:
        return [f"{prefix}-0{self.hex(16)}" for _ in range(self.number(least, most))]

    def some(self, values: list[str], least: int, most: int) -> list[str]:
        return self.random.sample(values, self.number(least, most))

    def sometimes(self, **inputs: Any) -> Inputs:
        """Each of the inputs, or not."""
        return {key: value for key, value in inputs.items() if self.random.random() < 0.5}

    def share(self) -> int:
        return self.pick((50, 70, 80, 90, 95))

    def tags(self) -> dict[str, str]:
        team = self.name.partition("-")[0]
        usual = {"name": self.name, "team": team, "environment": "prod", "cost-center": f"cc-{self.number(100, 9999)}"}
        return usual | self.sometimes(revision=self.hex(7), service=f"{self.name}-svc", tier=self.pick(("1", "2", "3")))

    def tag_list(self, key: str = "key", value: str = "value") -> list[Inputs]:
        return [{key: name, value: text} for name, text in self.tags().items()]

    def script(self, last_line: str, encoded: bool = False) -> str:
        steps = [s.format(name=self.name, number=self.number(4096, 99999)) for s in self.some(_SETUP_STEPS, 3, 8)]
        text = "\n".join(
            ["#!/bin/bash", "set -euo pipefail", f"# Prepares a node of {self.name}", *steps, last_line, ""]
        )
        return base64.b64encode(text.encode()).decode() if encoded or self.random.random() < 0.3 else text

    def cron(self) -> str:
        return f"{self.number(0, 59)} {self.number(0, 23)} * * {self.pick(('*', '1-5', '6'))}"

    def taints(self) -> list[Inputs]:
        return [{"key": "dedicated", "value": self.name, "effect": "NoSchedule"}]

    def headroom(self) -> Inputs:
        size = self.number(1, 8)
        return {"cpuPerUnit": 256 * size, "memoryPerUnit": 512 * size, "numOfUnits": self.number(1, 5)}

    def limits(self) -> Inputs:
        return {"maxVcpu": 100 * self.number(5, 50), "maxMemoryGib": 400 * self.number(5, 50)}

    def capacity(self) -> Inputs:
        return {"minSize": self.number(2, 3), "maxSize": self.number(10, 200), **self.sometimes(desiredCapacity=4)}

    def roll(self) -> Inputs:
        return {"shouldRoll": True, "rollConfig": {"batchSizePercentage": self.pick((10, 20, 25))}}


def _ec2_node(d: Draw) -> Inputs:
    return {
        "name": d.name,
        "imageId": d.ids("ami", 1, 1)[0],
        "iamInstanceProfile": f"arn:aws:iam::{d.account}:instance-profile/{d.name}",
        "subnetIds": d.ids("subnet", 2, 4),
        "tags": d.tag_list(),
    }


def _log_export(d: Draw, place: str = "s3s") -> Inputs:
    return {"export": {place: [{"id": f"di-{d.hex(8)}"}]}}


def _imds(d: Draw) -> Inputs:
    return {"httpTokens": "required", "httpPutResponseHopLimit": d.number(1, 2)}


def _volume(d: Draw) -> Inputs:
    volume = {"encrypted": True, "deleteOnTermination": True, "volumeType": "gp3", "volumeSize": 10 * d.number(4, 30)}
    key = f"arn:aws:kms:{d.region}:{d.account}:key/{'-'.join(map(d.hex, (8, 4, 4, 4, 12)))}"
    return volume | {"kmsKeyId": key}


def _mappings(d: Draw) -> list[Inputs]:
    return [{"deviceName": device, "ebs": _volume(d)} for device in ("/dev/xvda", "/dev/xvdb")[: d.number(1, 2)]]


def _eks_node(d: Draw) -> Inputs:
    join = f"/etc/eks/bootstrap.sh {d.cluster.name} --kubelet-extra-args '--node-labels=pool={d.name}'"
    node = _ec2_node(d)
    node["tags"].append({"key": f"kubernetes.io/cluster/{d.cluster.name}", "value": "owned"})
    return node | {"securityGroups": d.ids("sg", 1, 3), "userData": d.script(join), "blockDeviceMappings": _mappings(d)}


def _ecs_node(d: Draw) -> Inputs:
    script = d.script(f"echo ECS_CLUSTER={d.cluster.name} >> /etc/ecs/ecs.config")
    return _ec2_node(d) | {
        "securityGroupIds": d.ids("sg", 1, 3),
        "userData": script,
        "blockDeviceMappings": _mappings(d),
    }


def aws_ocean(d: Draw) -> Inputs:
    return {
        **_eks_node(d),
        **d.capacity(),
        "controllerId": d.name,
        "logging": _log_export(d),
        "resourceTagSpecifications": [{"shouldTagVolumes": True}],
        "region": d.region,
        "associatePublicIpAddress": False,
        "instanceMetadataOptions": _imds(d),
        "autoscaler": {"autoscaleIsAutoConfig": True, "autoHeadroomPercentage": 5, "resourceLimits": d.limits()},
        "drainingTimeout": 60 * d.number(2, 10),
        **d.sometimes(
            filters={"architectures": ["x86_64"], "minVcpu": 2, "maxVcpu": d.pick((16, 32, 64))},
            updatePolicy=d.roll(),
            scheduledTasks=[{"tasks": [{"isEnabled": True, "cronExpression": d.cron(), "taskType": "clusterRoll"}]}],
            utilizeCommitments=True,
        ),
    }


def aws_launch_spec(d: Draw) -> Inputs:
    return {
        **_eks_node(d),
        "instanceTypes": d.some(_EC2_TYPES, 4, 10),
        "labels": [{"key": "pool", "value": d.name}, {"key": "example.com/build", "value": d.hex(8)}],
        "strategies": [{"spotPercentage": d.share()}],
        **d.sometimes(
            instanceMetadataOptions=_imds(d),
            associatePublicIpAddress=False,
            taints=d.taints(),
            autoscaleHeadrooms=[d.headroom()],
            resourceLimits=[{"maxInstanceCount": d.number(10, 100)}],
        ),
    }


def _alarm(d: Draw, direction: str, operator: str, threshold: int) -> Inputs:
    return {
        "policyName": f"{d.name}-{direction}",
        "metricName": "CPUUtilization",
        "namespace": "AWS/EC2",
        "statistic": "average",
        "unit": "percent",
        "operator": operator,
        "threshold": threshold,
        "period": 300,
        "evaluationPeriods": d.number(1, 5),
        "actionType": "adjustment",
        "adjustment": str(d.number(1, 3)),
    }


def aws_elastigroup(d: Draw) -> Inputs:
    types = d.some(_EC2_TYPES, 4, 8)
    target = f"arn:aws:elasticloadbalancing:{d.region}:{d.account}:targetgroup/{d.name[-32:]}/{d.hex(16)}"
    node = _ec2_node(d)
    zones = [f"{d.region}{zone}:{subnet}" for zone, subnet in zip("abcd", node.pop("subnetIds"), strict=False)]
    return {
        **node,
        **d.capacity(),
        "availabilityZones": zones,
        "logging": _log_export(d),
        "resourceTagSpecifications": [{"shouldTagVolumes": True}],
        "description": f"Serves {d.name}",
        "product": "Linux/UNIX",
        "securityGroups": d.ids("sg", 1, 3),
        "instanceTypesOndemand": types[0],
        "instanceTypesSpots": types,
        "orientation": d.pick(("balanced", "costOriented", "availabilityOriented")),
        "fallbackToOndemand": True,
        "spotPercentage": d.share(),
        "drainingTimeout": 60 * d.number(2, 10),
        "metadataOptions": _imds(d),
        "ebsBlockDevices": [{"deviceName": "/dev/xvda", **_volume(d)}],
        "userData": d.script(f"systemctl start {d.name}"),
        "targetGroupArns": [target],
        "healthCheckType": "TARGET_GROUP",
        "healthCheckGracePeriod": 300,
        **d.sometimes(
            scalingUpPolicies=[_alarm(d, "up", "gte", d.number(60, 85))],
            scalingDownPolicies=[_alarm(d, "down", "lte", d.number(10, 30))],
            scheduledTasks=[{"taskType": "scale", "cronExpression": d.cron(), "scaleTargetCapacity": "4"}],
        ),
    }


def aws_managed_instance(d: Draw) -> Inputs:
    return {
        **_ec2_node(d),
        "region": d.region,
        "product": "Linux/UNIX",
        "vpcId": d.ids("vpc", 1, 1)[0],
        "securityGroupIds": d.ids("sg", 1, 2),
        "instanceTypes": d.some(_EC2_TYPES, 3, 6),
        "lifeCycle": "spot",
        "resourceTagSpecifications": [{"shouldTagVolumes": True}],
        "fallbackToOndemand": True,
        "persistBlockDevices": True,
        "persistRootDevice": True,
        "blockDevicesMode": "reattach",
        "healthCheckType": "EC2",
        "autoHealing": True,
        "metadataOptions": _imds(d),
        "blockDeviceMappings": _mappings(d),
        "userData": d.script(f"systemctl start {d.name}", encoded=True),
        **d.sometimes(revertToSpot={"performAt": "always"}, drainingTimeout=120),
    }


def ecs_ocean(d: Draw) -> Inputs:
    return {
        **_ecs_node(d),
        **d.capacity(),
        "clusterName": d.name,
        "logging": _log_export(d),
        "region": d.region,
        "instanceMetadataOptions": _imds(d),
        "autoscaler": {"isEnabled": True, "isAutoConfig": True, "resourceLimits": d.limits()},
        **d.sometimes(updatePolicy=d.roll(), associatePublicIpAddress=False, drainingTimeout=300),
    }


def ecs_launch_spec(d: Draw) -> Inputs:
    return {
        **_ecs_node(d),
        "instanceTypes": d.some(_EC2_TYPES, 4, 8),
        "attributes": [{"key": "pool", "value": d.name}],
        "strategies": [{"spotPercentage": d.share()}],
        **d.sometimes(instanceMetadataOptions=_imds(d), autoscaleHeadrooms=[d.headroom()]),
    }


def aks_node_group(d: Draw) -> Inputs:
    subscription = "-".join(map(d.hex, (8, 4, 4, 4, 12)))
    network = f"/subscriptions/{subscription}/resourceGroups/{d.cluster.name}/providers/Microsoft.Network"
    return {
        "name": d.name,
        "availabilityZones": ["1", "2", "3"],
        "minCount": d.number(1, 3),
        "maxCount": d.number(10, 200),
        "maxPodsPerNode": d.pick((30, 60, 110)),
        "enableNodePublicIp": False,
        "osDiskSizeGb": d.pick((64, 128, 256)),
        "osDiskType": "Managed",
        "osType": "Linux",
        "osSku": d.pick(("Ubuntu", "AzureLinux")),
        "spotPercentage": d.share(),
        "fallbackToOndemand": True,
        "vnetSubnetIds": [f"{network}/virtualNetworks/{d.cluster.name}/subnets/{d.name}"],
        "labels": {"pool": d.name},
        "tags": d.tags(),
        "filters": {"architectures": ["x86_64"], "minVcpu": 2, "maxVcpu": d.pick((16, 32, 64))},
        **d.sometimes(taints=d.taints(), headrooms=[d.headroom()]),
    }


def aks_ocean(d: Draw) -> Inputs:
    region = d.pick(("eastus", "westeurope", "australiaeast"))
    return aks_node_group(d) | {
        "aksClusterName": d.name,
        "aksRegion": region,
        "aksResourceGroupName": f"{d.name}-rg",
        "aksInfrastructureResourceGroupName": f"MC_{d.name}-rg_{d.name}_{region}",
        "controllerClusterId": d.name,
        "encryptionAtHost": True,
        "preferredVmSizes": ["Standard_D4s_v5", "Standard_E4s_v5"],
        "logging": _log_export(d, "azureBlobs"),
        "autoscaler": {"autoscaleIsEnabled": True, "resourceLimits": d.limits()},
        "health": {"gracePeriod": 600},
    }


def azure_stateful_node(d: Draw) -> Inputs:
    group, sizes = f"{d.name}-rg", d.some(_AZURE_SIZES, 3, 5)
    key = base64.b64encode(b"\0\0\0\x07ssh-rsa\0\0\0\x03\x01\0\x01\0\0\x01\x01\0" + d.random.randbytes(256)).decode()
    interface = {"subnetName": "private", "isPrimary": True, "assignPublicIp": False}
    interface["networkSecurityGroups"] = [{"name": f"{d.name}-nsg", "networkResourceGroupName": group}]
    image = {"publisher": "Canonical", "offer": "ubuntu-24_04-lts", "sku": "server", "version": "24.04.202502210"}
    return {
        "name": d.name,
        "os": "Linux",
        "region": d.pick(("eastus", "westeurope")),
        "resourceGroupName": group,
        "zones": ["1", "2"],
        "deletes": [{"shouldTerminateVm": True}],
        "login": {"userName": "deploy", "sshPublicKey": f"ssh-rsa {key}"},
        "strategy": {"drainingTimeout": 120, "fallbackToOnDemand": True, "preferredLifeCycle": "spot"},
        "image": {"marketplaceImages": [image]},
        "network": {"networkResourceGroupName": group, "virtualNetworkName": d.name, "networkInterfaces": [interface]},
        "vmSizes": {"spotSizes": sizes, "odSizes": sizes[:2]},
        "osDisk": {"sizeGb": d.pick((64, 128)), "type": "Premium_LRS"},
        "dataDisks": [{"sizeGb": 64 * d.number(1, 8), "lun": lun, "type": "Premium_LRS"} for lun in (1, 2)],
        "security": {
            "securityType": "ConfidentialVM",
            "confidentialOsDiskEncryption": "true",
            **dict.fromkeys(("secureBootEnabled", "vtpmEnabled"), True),
        },
        "health": {"healthCheckTypes": ["vmState"], "autoHealing": True, "gracePeriod": 300},
        **dict.fromkeys(("shouldPersistOsDisk", "shouldPersistDataDisks", "shouldPersistNetwork"), True),
        **dict.fromkeys(("osDiskPersistenceMode", "dataDisksPersistenceMode"), "reattach"),
        "tags": d.tag_list("tagKey", "tagValue"),
        **d.sometimes(customData=d.script(f"systemctl start {d.name}", encoded=True)),
    }


def _gce_node(d: Draw) -> Inputs:
    return {
        "name": d.name,
        "serviceAccount": f"nodes-{d.hex(6)}@shop-prod.iam.gserviceaccount.com",
        "shieldedInstanceConfig": {"enableSecureBoot": True, "enableIntegrityMonitoring": True},
        "metadatas": [{"key": "enable-oslogin", "value": "TRUE"}, {"key": "build", "value": d.hex(8)}],
        "labels": d.tag_list(),
        "tags": [d.name],
    }


def _gce_image(d: Draw) -> str:
    return f"https://www.googleapis.com/compute/v1/projects/shop-images/global/images/node-{d.hex(8)}"


def gcp_elastigroup(d: Draw) -> Inputs:
    types = d.some(_GCE_TYPES, 3, 6)
    disk = {"diskType": "pd-ssd", "sourceImage": _gce_image(d)}
    return {
        **_gce_node(d),
        **d.capacity(),
        "desiredCapacity": 4,
        "instanceTypesOndemand": types[0],
        "instanceTypesPreemptibles": types,
        "preemptiblePercentage": d.share(),
        "provisioningModel": "SPOT",
        "fallbackToOndemand": True,
        "drainingTimeout": 120,
        "disks": [{"boot": True, "autoDelete": True, "type": "PERSISTENT", "initializeParams": [disk]}],
        "networkInterfaces": [{"network": "shop"}],
        "subnets": [{"region": "europe-west1", "subnetNames": [d.name]}],
        "startupScript": d.script(f"systemctl start {d.name}", encoded=True),
    }


def gke_ocean(d: Draw) -> Inputs:
    return {
        **d.capacity(),
        "clusterName": d.name,
        "controllerClusterId": d.name,
        "location": d.pick(("europe-west1", "us-central1")),
        "whitelists": _GCE_TYPES,
        "rootVolumeType": "pd-ssd",
        "shieldedInstanceConfig": {"enableSecureBoot": True, "enableIntegrityMonitoring": True},
        "strategies": [{"drainingTimeout": 120, "provisioningModel": "SPOT"}],
        "autoscaler": {"resourceLimits": d.limits()},
    }


def gke_launch_spec(d: Draw) -> Inputs:
    return {
        **_gce_node(d),
        "sourceImage": _gce_image(d),
        "instanceTypes": d.some(_GCE_TYPES, 3, 6),
        "rootVolumeSize": d.pick((50, 100, 200)),
        **d.sometimes(taints=d.taints(), autoscaleHeadrooms=[d.headroom()], resourceLimits={"maxInstanceCount": 50}),
    }


def of_another_provider(d: Draw) -> tuple[str, Inputs]:
    """The type and inputs of something that shares a stack with Spot resources."""
    statement = {"Effect": "Allow", "Action": ["s3:GetObject", "s3:ListBucket"], "Resource": f"arn:aws:s3:::{d.name}/*"}
    ports = [{"protocol": "tcp", "fromPort": p, "toPort": p, "cidrBlocks": ["10.0.0.0/16"]} for p in (443, 5432, 9100)]
    container = {
        "name": d.name,
        "image": f"registry.example.com/{d.name}:{d.hex(12)}",
        "env": d.tag_list("name"),
        "resources": {"requests": {"cpu": "250m", "memory": "512Mi"}},
    }
    pod = {"metadata": {"labels": d.tags()}, "spec": {"containers": [container]}}
    choices: dict[str, Inputs] = {
        "aws:s3/bucket:Bucket": {"bucket": d.name, "forceDestroy": False, "tags": d.tags()},
        "aws:iam/policy:Policy": {"name": d.name, "policy": json.dumps({"Statement": [statement]}), "tags": d.tags()},
        "aws:ec2/securityGroup:SecurityGroup": {"vpcId": d.ids("vpc", 1, 1)[0], "ingress": ports, "tags": d.tags()},
        "kubernetes:apps/v1:Deployment": {"metadata": {"name": d.name}, "spec": {"replicas": 3, "template": pod}},
    }
    return d.pick(list(choices.items()))
