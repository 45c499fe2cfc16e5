"""Reads what the real OpenTofu writes. Its own `terraform_data` stands in for a launch spec."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from policypack.model.identity import StackName
from policypack.sources.terraform.json_output import read_terraform_json

pytestmark = pytest.mark.skipif(not shutil.which("tofu"), reason="OpenTofu's `tofu` is not on PATH")

ROOT_MODULE = """
resource "terraform_data" "cluster" {
  for_each = toset(["a", "b.c"])
}
resource "terraform_data" "by_value" {
  for_each = terraform_data.cluster
  input    = each.value.id
}
module "pool" {
  source   = "./pool"
  for_each = toset(["a", "b.c"])
  cluster  = terraform_data.cluster[each.key].id
}
locals {
  pool = module.pool["a"].id
}
resource "terraform_data" "by_output" {
  count = 1
  input = local.pool
}
resource "terraform_data" "either" {
  input = terraform_data.cluster[length(local.pool) > 1 ? "a" : "b.c"].id
}
resource "terraform_data" "off" {
  count = 0
}
"""
POOL_MODULE = """
variable "cluster" {}
resource "terraform_data" "this" {
  input = var.cluster
}
output "id" {
  value = terraform_data.this.id
}
"""


def as_spot(text):
    text = text.replace("terraform_data", "spotinst_ocean_aws_launch_spec")
    return text.replace('"input"', '"ocean_id"').replace("input ", "ocean_id ")


@pytest.fixture
def tofu(write):
    def tofu(*arguments):
        variables = {"PATH": os.environ["PATH"], "HOME": str(Path.cwd())}
        return subprocess.run(["tofu", *arguments], env=variables, capture_output=True, text=True, check=True).stdout

    for name, text in (("main.tf", ROOT_MODULE), ("pool/main.tf", POOL_MODULE)):
        write(name, text)
        write(f"as_spot/{name}", as_spot(text))
    tofu("init")
    return tofu


def read(text):
    return read_terraform_json(as_spot(text), "plan.json", StackName(None, "p", "w"), Path("as_spot"))


def planned(tofu, *flags):
    tofu("plan", "-out", "tfplan", *flags)
    return read(tofu("show", "-json", "tfplan"))


def short(address):
    return address.rpartition("::")[2].replace("spotinst_ocean_aws_launch_spec.", "")


def test_links_lead_through_modules_and_instances(tofu):
    source = planned(tofu)
    links = {short(each.name): list(map(short, each.dependencies.get("oceanId", ()))) for each in source.resources}
    assert source.complete
    assert {name: sources for name, sources in links.items() if sources} == {
        'by_value["a"]': ['cluster["a"]'],
        'by_value["b.c"]': ['cluster["b.c"]'],
        'module.pool["a"].this': ['cluster["a"]'],
        'module.pool["b.c"].this': ['cluster["b.c"]'],
        "by_output[0]": ['module.pool["a"].this'],
    }


def test_a_deployed_workspace(tofu, write, command):
    assert not planned(tofu, "-target", "terraform_data.cluster").complete
    tofu("apply", "-auto-approve")
    assert len(read(tofu("show", "-json")).resources) == 8
    assert not planned(tofu, "-exclude", "terraform_data.by_output").complete

    moved = "moved {\n  from = terraform_data.either\n  to = terraform_data.renamed\n}\n"
    write("main.tf", ROOT_MODULE.replace('"either"', '"renamed"') + moved)
    source = planned(tofu)
    assert source.complete
    assert [list(map(short, each.aliases)) for each in source.resources if each.aliases] == [["either"]]

    assert "is a binary plan" in command("check", "tfplan").err
    assert "is a raw state file" in command("check", "terraform.tfstate").err
    assert json.loads(command("check", write("p.json", tofu("show", "-json", "tfplan")), "--format", "json").out)[
        "complete"
    ]
