"""Drives the real Pulumi CLI on a throwaway file backend."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent.parent
STANDINS = Path(__file__).with_name("standins")


class Result(NamedTuple):
    status: int
    output: str
    violations: list[dict]

    def rules(self, level):
        return sorted(v["policyName"] for v in self.violations if v["enforcementLevel"] == level)


class Pulumi:
    def __init__(self, folder):
        self.folder = folder
        plugins = folder / "plugins"
        plugins.mkdir()
        (folder / "state").mkdir()
        _launcher(plugins / "pulumi-resource-spotinst", "provider.py")
        for runtime, script in (("python", "language_host.py"), ("nodejs", "code_host.py"), ("go", "code_host.py")):
            host = f"pulumi-language-{runtime}"
            if not Path(shutil.which("pulumi")).resolve().with_name(host).exists() and not shutil.which(host):
                _launcher(plugins / host, script)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("PULUMI_", "SPOT"))} | {
            "PATH": os.pathsep.join([str(plugins), str(Path(sys.executable).parent), os.environ["PATH"]]),
            "PULUMI_BACKEND_URL": (folder / "state").as_uri(),
            "PULUMI_HOME": str(folder / "home"),
            "PULUMI_CONFIG_PASSPHRASE": "test",
            "PULUMI_DEBUG_COMMANDS": "true",  # For --event-log.
            "PULUMI_SKIP_UPDATE_CHECK": "true",
            "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
        }

    def program(self, source, stack="dev"):
        """A project with one stack. `source` is Python, or the folder of an example."""
        folder = self.folder / "program"
        if isinstance(source, Path):
            shutil.copytree(source, folder)
        else:
            folder.mkdir()
            (folder / "Pulumi.yaml").write_text("name: shop\nruntime: python\n")
            (folder / "__main__.py").write_text(source)
        self.succeed("stack", "init", stack, "--secrets-provider", "passphrase")
        return folder

    def pack(self, config="", main="import policypack\npolicypack.serve('.')\n", name="pack"):
        """A pack that runs on the tests' own interpreter."""
        folder = self.folder / name
        folder.mkdir()
        (folder / "PulumiPolicy.yaml").write_text("runtime: python\n")
        (folder / "__main__.py").write_text(main)
        (folder / "spot-policy.yaml").write_text(config)
        return folder

    def run(self, *arguments, cwd=None, **env):
        return subprocess.run(
            ["pulumi", "--non-interactive", "--color", "never", *map(str, arguments)],
            cwd=cwd or self.folder / "program",
            env=self.env | env,
            capture_output=True,
            text=True,
            timeout=600,
        )

    def succeed(self, *arguments, cwd=None):
        done = self.run(*arguments, cwd=cwd)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def preview(self, pack, *arguments, pulumi_config=None, command=("preview",), **env):
        log = self.folder / "events.jsonl"
        log.write_text("")
        if pulumi_config:
            (self.folder / "policy.json").write_text(json.dumps(pulumi_config))
            arguments += ("--policy-pack-config", self.folder / "policy.json")
        done = self.run(*command, *(["--policy-pack", pack] if pack else []), "--event-log", log, *arguments, **env)
        events = [json.loads(line) for line in log.read_text().splitlines()]
        return Result(
            done.returncode, done.stdout + done.stderr, [e["policyEvent"] for e in events if "policyEvent" in e]
        )


def _launcher(file, script):
    file.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, str(STANDINS / script)])} "$@"\n')
    file.chmod(0o755)
