"""Deploys with the stand-in provider, edits the program, and checks the real CLI's preview."""

from tests.support.deploys import change_findings, effects

PROGRAM = """
import pulumi
import pulumi_spotinst as spot
from pulumi import ResourceOptions as Options

edited = EDITED
pick = lambda before, after: after if edited else before
roll = {"should_roll": True, "conditioned_roll": True, "roll_config": {"batch_size_percentage": 20}}

def cluster(name, controller_id, options=None, **inputs):
    spot.aws.Ocean(name, options, controller_id=controller_id, subnet_ids=["a"], security_groups=["b"],
                   **{"image_id": "ami-1"} | inputs)

def instance(name, options=None):
    spot.aws.ManagedInstance(name, options, image_id="ami-1", product="Linux/UNIX", vpc_id="a", subnet_ids=["a"],
                             persist_block_devices=True)

image = pick("ami-1", "ami-2")
cluster("rolled", "a", image_id=image, update_policy=roll, key_name=pulumi.Output.secret("same"))
cluster("ignored", "b", Options(ignore_changes=["imageId"]), image_id=image, max_size=pick(5, 9), update_policy=roll)
cluster("secret", "c", user_data=pulumi.Output.secret(pick("first-script", "second-script")))
cluster("replaced", "d", Options(replace_on_changes=["imageId"]), image_id=image)
cluster("deleted-first", "e", Options(replace_on_changes=["imageId"], delete_before_replace=True), image_id=image)
cluster(pick("old", "renamed"), "f")
cluster(pick("earlier", "aliased"), "g", Options(aliases=pick([], [pulumi.Alias("earlier")])), max_size=pick(5, 9))
if not edited:
    instance("db")
    instance("retained", Options(retain_on_delete=True))
"""


def test_an_update_a_replacement_a_delete_and_a_rename(pulumi, command):
    folder = pulumi.program(PROGRAM.replace("EDITED", "False"), stack="prod")
    pulumi.succeed("up", "--yes", "--skip-preview")
    (folder / "__main__.py").write_text(PROGRAM.replace("EDITED", "True"))

    for streamed in ("false", "true"):
        done = pulumi.run("preview", "--json", "--show-sames", PULUMI_ENABLE_STREAMING_JSON_PREVIEW=streamed)
        (pulumi.folder / "preview.json").write_text(done.stdout)
        run = command("check", "preview.json", "--format", "json")
        assert (run.report["complete"], run.report["summary"]["resources"]) == (True, 7)
        assert sorted((finding["name"], finding["rule"]) for finding in change_findings(run)) == [
            ("db", "delete-destroys-data"),
            ("renamed", "new-cluster-meets-old"),
            ("replaced", "new-cluster-meets-old"),
            ("secret", "edit-misses-running-nodes"),
        ]
        assert sorted(message for _, message in effects(run)) == [
            "prod/db: deletes the managed instance, with its persistent disks",
            "prod/deleted-first: replaces the cluster and deletes the old one first",
            "prod/old: deletes the cluster",
            "prod/replaced: replaces the cluster and deletes the old one afterwards",
            "prod/rolled: rolls the whole cluster, 20% at a time, ignoring disruption budgets, because imageId changed",
        ]
        assert change_findings(run, "undecided") == []
        assert "first-script" not in run.out
        assert "second-script" not in run.out
