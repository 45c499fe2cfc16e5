"""`check --run` on a repository of TypeScript projects, beside a loop of real previews and the programs' own time."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from benchmarks.command import SPOT_POLICY
from benchmarks.measure import Bench, Figures, Row, Target, WrongAnswer, expect, medians, run_timed
from benchmarks.workload import SHARE, small_clusters
from tests.e2e.harness import Pulumi

_SHARES = {"dev": 50, "staging": 80, "prod": 150}
_PACKAGE = {
    "name": "infra",
    "dependencies": {"@pulumi/pulumi": "^3", "@types/node": "^20", "ts-node": "^10", "typescript": "^5"},
}
_PROGRAM = """import * as pulumi from "@pulumi/pulumi";

class Ocean extends pulumi.CustomResource {}

const spotPercentage = new pulumi.Config().requireNumber("share");
new Ocean("spotinst:aws/ocean:Ocean", %s, { ...%s, spotPercentage });
"""


def compare(bench: Bench) -> list[Row]:
    top, cores = bench.folder / "repository", os.cpu_count() or 1
    projects = _write_repository(bench, bench.size(20))
    changed = top / projects[0] / "index.ts"
    changed.write_text(f"// Edited.\n{changed.read_text()}")
    sides = {
        "full": lambda: _check(top, projects),
        "since": lambda: _check(top, projects[:1], "--since", "HEAD"),
        "own": lambda: {"time": _programs_own_time(bench, top, projects) / cores},
    }
    if shutil.which("pulumi") and shutil.which("pulumi-language-nodejs"):
        pulumi = _with_stacks(bench, top, projects)
        sides["previews"] = lambda: _previews(pulumi, top, projects)
    sides["since"]()  # It fills the file cache.
    times = medians(sides, bench.rounds(3), previews=1, own=1)
    work = f"`check --run`, {len(projects)} TypeScript projects with {len(_SHARES)} stacks each"
    rows = [Row(work, f"the programs' own time, over {cores} cores", times["full"], times["own"], "time", Target(1.25))]
    if "previews" in times:
        rows.append(
            Row("The same", "a loop of `pulumi preview`", times["full"], times["previews"], "time", Target(1 / 3))
        )
    changed_work = "With `--since` and one project changed"
    return [*rows, Row(changed_work, "the full run", times["since"], times["full"], "time", Target(1 / 8))]


def _write_repository(bench: Bench, size: int) -> list[str]:
    sound = (cluster for cluster in small_clusters(2 * size + 10) if not cluster.mistake)
    clusters = [next(sound) for _ in range(size)]
    for name, inputs in ((cluster.name, cluster.inputs) for cluster in clusters):
        bench.write(f"repository/{name}/Pulumi.yaml", f"name: {name}\nruntime: nodejs\n")
        bench.write(f"repository/{name}/index.ts", _PROGRAM % (json.dumps(name), json.dumps(inputs)))
        bench.write(f"repository/{name}/package.json", json.dumps({"name": name, "main": "index.ts"}))
        bench.write(f"repository/{name}/tsconfig.json", json.dumps({"compilerOptions": {"skipLibCheck": True}}))
        for stack, share in _SHARES.items():
            bench.write(f"repository/{name}/Pulumi.{stack}.yaml", f"config:\n  {name}:share: {share}\n")
    bench.write("repository/.gitignore", "node_modules\noutput\nfigures\n")
    top = bench.write("repository/package.json", json.dumps(_PACKAGE)).parent
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=top, check=True)
    _commit(top)
    return [cluster.name for cluster in clusters]


def _commit(top: Path) -> None:
    for step in ("init", "add --all", "commit --message Start"):
        git = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com", *step.split()]
        subprocess.run(git, cwd=top, check=True, capture_output=True)


def _check(top: Path, projects: list[str], *flags: str, before: tuple[str, ...] = (), **variables: str) -> Figures:
    command = (*before, str(SPOT_POLICY), "check", ".", "--run", "--require-complete", "--format", "json", *flags)
    figures, output = run_timed(top, *command, status=0 if flags else 1, **variables)
    found = (each for each in json.loads(output)["findings"] if each["status"] in ("failed", "baselined"))
    expect("spot-policy", ((each["name"], each["rule"]) for each in found), [(name, SHARE) for name in projects])
    return figures


def _programs_own_time(bench: Bench, top: Path, projects: list[str]) -> float:
    """The time from the start to the end of each Node process, when they run one after another on one core."""
    times = bench.write("times/.keep", "").parent
    stopwatch = shlex.join([sys.executable, "-I", "-S", str(Path(__file__).with_name("stopwatch.py"))])
    node = shlex.quote(shutil.which("node") or "node")
    shim = bench.write("bin/node", f'#!/bin/sh\nexec {stopwatch} {shlex.quote(str(times))}/$$ {node} "$@"\n')
    shim.chmod(0o755)
    _check(top, projects, before=("taskset", "--cpu-list", "0"), PATH=f"{shim.parent}{os.pathsep}{os.environ['PATH']}")
    return sum(float(file.read_text().split()[0]) for file in times.glob("[0-9]*"))


def _with_stacks(bench: Bench, top: Path, projects: list[str]) -> Pulumi:
    """The previews get a copy, since `stack init` writes into each stack's file."""
    pulumi = Pulumi(bench.write("pulumi/.keep", "").parent)
    shutil.copytree(top, pulumi.folder / top.name, ignore=shutil.ignore_patterns("node_modules", ".git"))
    (pulumi.folder / top.name / "node_modules").symlink_to(top / "node_modules")
    for name in projects:
        for stack in _SHARES:
            pulumi.succeed("stack", "init", stack, cwd=pulumi.folder / top.name / name)
    return pulumi


def _previews(pulumi: Pulumi, top: Path, projects: list[str]) -> Figures:
    pack, start = pulumi.pack(), perf_counter()
    for name in projects:
        for stack, share in _SHARES.items():
            done = pulumi.run("preview", "--stack", stack, "--policy-pack", pack, cwd=pulumi.folder / top.name / name)
            if (SHARE in done.stdout) != (share > 100) or bool(done.returncode) != (share > 100):
                raise WrongAnswer(f"the preview of {name}/{stack} went wrong:\n{done.stdout[-2000:]}{done.stderr}")
    return {"time": perf_counter() - start}
