"""Installs what programs in Node.js and Go need, once, into pytest's cache."""

import shutil
import subprocess
from pathlib import Path

import pytest

from policypack.support.files import locked_for_update

PROGRAMS = Path(__file__).with_name("programs")
NODE_PACKAGES = ("@pulumi/pulumi@3.248.0", "typescript@5.9.3", "ts-node@10.9.2", "@types/node@20")
# With the CLI's own requirements, Go picks the versions that .ci/build-pulumi has compiled already.
GO_MODULES = ("github.com/pulumi/pulumi/pkg/v3@v3.277.0", "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config@v3.277.0")


def _installed(config, tool, name, commands):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not on PATH")
    folder = config.cache.mkdir(name)
    stamp = folder / "installed"
    with locked_for_update(folder):  # Tests run in several processes.
        if not stamp.exists() or stamp.read_text() != str(commands):
            shutil.rmtree(folder)
            folder.mkdir()
            for command in commands:
                done = subprocess.run([tool, *command], cwd=folder, capture_output=True, text=True)
                assert done.returncode == 0, done.stderr
            stamp.write_text(str(commands))
    return folder


def add_node_modules(config, folder):
    """With a small stand-in for the Spot SDK, which sends the same tokens and inputs."""
    install = ["install", "--prefix", ".", "--no-audit", "--no-fund", "--ignore-scripts", *NODE_PACKAGES]
    modules = _installed(config, "npm", "node", [install]) / "node_modules"
    (modules / "@pulumi/spotinst").mkdir(exist_ok=True)
    shutil.copy(PROGRAMS / "spotinst.js", modules / "@pulumi/spotinst/index.js")
    (modules / "@pulumi/spotinst/index.d.ts").write_text("export const aws: any, Provider: any;")
    (folder / "node_modules").symlink_to(modules)


def add_go_module(config, folder):
    """The module is named `shop`."""
    module = _installed(config, "go", "go", [["mod", "init", "shop"], ["get", *GO_MODULES]])
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("go.mod", "go.sum"):
        shutil.copy(module / name, folder)
