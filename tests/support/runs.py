"""Builds small previews and exports, and runs the command on them."""

import json
from typing import NamedTuple

from policypack.provider.schema import readable_type
from tests.support.checking import wire_form

# Inputs that pass every rule of the recommended profile.
CLUSTER = {
    "controllerId": "shop",
    "region": "eu-west-1",
    "imageId": "ami-0a1b2c3d4e5f60001",
    "subnetIds": ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"],
    "securityGroups": ["sg-0a1b2c3d4e5f60001"],
    "iamInstanceProfile": "shop-nodes",
    "userData": "#!/bin/bash\n/etc/eks/bootstrap.sh shop\n",
    "instanceMetadataOptions": {"httpTokens": "required"},
}
OPEN_IMDS = {"instanceMetadataOptions": {"httpTokens": "optional"}}


def state(name="main", type_name="aws/ocean", inputs=CLUSTER, *, stack="dev", project="shop", **more):
    """A resource as Pulumi writes it. `$unknown` and `{"$secret": ...}` are turned into Pulumi's forms."""
    token = type_name if ":" in type_name else readable_type(type_name).token
    urn = f"urn:pulumi:{stack}::{project}::{token}::{name}"
    return {"urn": urn, "type": token, "custom": True, "inputs": wire_form(inputs), **more}


def cluster(name="main", *, stack="dev", project="shop", **changes):
    return state(name, "aws/ocean", CLUSTER | changes, stack=stack, project=project)


def export(*states):
    return {"version": 3, "deployment": {"manifest": {}, "resources": list(states)}}


def cloud_export(owner, *states):
    """An export of a stack whose secrets Pulumi Cloud encrypts."""
    document = export(*states)
    document["deployment"]["secrets_providers"] = {"type": "service", "state": {"owner": owner}}
    return document


def preview(*states, **more):
    steps = [{"op": "create", "urn": each["urn"], "newState": each} for each in states]
    return {"steps": steps, "changeSummary": {"create": len(steps)}, **more}


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def report(self):
        return json.loads(self.out)

    def findings(self, status="failed"):
        return [finding for finding in self.report["findings"] if finding["status"] == status]

    def rules(self, status="failed"):
        return [finding["rule"] for finding in self.findings(status)]
