"""The Pulumi program of the preview benchmark. It does as little as it can, so as not to hide the pack's time."""

import json
from pathlib import Path

import pulumi

made: dict[str, pulumi.CustomResource] = {}
for token, name, inputs, cluster in json.loads(Path("resources.json").read_text()):
    made[name] = pulumi.CustomResource(token, name, inputs | ({"oceanId": made[cluster].id} if cluster else {}))
