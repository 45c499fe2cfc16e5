"""Calls policy packs over gRPC as Pulumi's engine does."""

import socket
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import grpc
from google.protobuf import empty_pb2, json_format
from pulumi.runtime import proto
from pulumi.runtime.proto import analyzer_pb2_grpc

from benchmarks import workload
from benchmarks.command import three_rules_config
from benchmarks.measure import (
    WHOLE_CATALOGUE,
    Bench,
    Figures,
    Row,
    Target,
    WrongAnswer,
    environment,
    expect,
    expect_no_crash,
    medians,
)
from benchmarks.workload import ORGANIZATION, PROJECT, STACK, Resource, Verdict
from policypack.dialects.pulumi.urns import name_of

PACKS = {
    "ours": "import policypack\npolicypack.serve('.')\n",
    "stock": "import policypack\nfrom pulumi_policy import PolicyPack\nPolicyPack('stock', policypack.policies())\n",
    "empty": (
        "from pulumi_policy import PolicyPack, ResourceValidationPolicy\n"
        "PolicyPack('empty', [ResourceValidationPolicy('nothing', 'Does nothing.', lambda args, report: None)])\n"
    ),
}
EMPTY_PACK = "the empty pack"
_CALLS_IN_A_TURN = 50


class Batch(NamedTuple):
    requests: list[bytes]
    mistakes: list[Verdict]

    @staticmethod
    def of(resources: Iterable[Resource]) -> "Batch":
        batch = Batch([], [])
        for resource in resources:
            request = proto.AnalyzeRequest(type=resource.type, urn=resource.urn, name=resource.name)
            request.properties.update(workload.analyzed_inputs(resource))
            batch.requests.append(request.SerializeToString())
            batch.mistakes.extend(workload.planted([resource]))
        return batch


def compare(bench: Bench) -> list[Row]:
    size = bench.size(1000)
    first = {"cold": Batch.of(workload.spot_resources(size))}
    # Other resources for the warm figure, so that nothing is answered from a cache of values.
    every = first | {
        "warm": Batch.of(workload.spot_resources(size, seed=2)),
        "others": Batch.of(workload.other_resources(size)),
    }
    ours, stock, empty = (_pack(bench, name, PACKS[name], WHOLE_CATALOGUE) for name in ("ours", "stock", "empty"))
    lighter = {
        "The same, under the default profile": _pack(bench, "default", PACKS["ours"], ""),
        "The same, with three rules on": _pack(bench, "three", PACKS["ours"], three_rules_config()),
    }
    starts = medians({pack.name: partial(_start_up, pack, first["cold"]) for pack in (ours, empty)}, bench.rounds(41))
    sides = {
        "in turns": partial(_in_turns, [ours, empty, *lighter.values()], every),
        "alone": partial(_in_turns, [stock], first),
    }
    in_turns, alone = medians(sides, bench.rounds(11), alone=1).values()
    times = in_turns | alone

    def row(work: str, pack: Path, batch: str, peer: Path = empty, target: Target | None = None) -> Row:
        beside = "the same policies in the stock `PolicyPack`" if peer == stock else EMPTY_PACK
        own, theirs = ({batch: times[f"{side.name} {batch}"]} for side in (pack, peer))
        return Row(work, beside, own, theirs, batch, target)

    return [
        row(f"Analyze over gRPC, {size:,} Spot resources", ours, "cold", stock, Target(1 / 20)),
        row("The same", ours, "cold", target=Target(1.5)),
        *(row(work, pack, "cold") for work, pack in lighter.items()),
        row(f"The next {size:,}, with the rules compiled", ours, "warm"),
        row(f"{size:,} resources of other providers", ours, "others", target=Target(1)),
        Row("Start-up until the first answer", EMPTY_PACK, starts["ours"], starts["empty"], "time", Target(1.25)),
    ]


def _pack(bench: Bench, name: str, main: str, config: str) -> Path:
    bench.write(f"{name}/spot-policy.yaml", config)
    return bench.write(f"{name}/__main__.py", main).parent


def _start_up(pack: Path, batch: Batch) -> Figures:
    launched = perf_counter()
    with _running(pack) as analyze:
        answer = analyze(batch.requests[0])
        seconds = perf_counter() - launched
    _expect_answers(pack, [answer], batch.mistakes[:1])
    return {"time": seconds}


def _in_turns(packs: list[Path], batches: dict[str, Batch]) -> Figures:
    """Starts the packs and sends each the batches, in short turns, so that the machine's noise falls on all alike."""
    figures: Figures = defaultdict(float)
    with ExitStack() as stack:
        running = {pack: stack.enter_context(_running(pack)) for pack in packs}
        for name, batch in batches.items():
            answers: dict[Path, list[bytes]] = {pack: [] for pack in packs}
            for first in range(0, len(batch.requests), _CALLS_IN_A_TURN):
                for pack, analyze in running.items():
                    start = perf_counter()
                    answers[pack] += map(analyze, batch.requests[first : first + _CALLS_IN_A_TURN])
                    figures[f"{pack.name} {name}"] += perf_counter() - start
            for pack in packs:
                _expect_answers(pack, answers[pack], batch.mistakes)
    return figures


def _expect_answers(pack: Path, answers: list[bytes], mistakes: list[Verdict]) -> None:
    expect_no_crash(f"the {pack.name} pack", b"".join(answers))
    expect(f"the {pack.name} pack", _verdicts(answers), () if pack.name == "empty" else mistakes)


def _verdicts(answers: list[bytes]) -> Iterator[Verdict]:
    for answer in answers:
        for diagnostic in proto.AnalyzeResponse.FromString(answer).diagnostics:
            yield name_of(diagnostic.urn), diagnostic.policyName


@contextmanager
def _running(folder: Path) -> Iterator[Callable[[bytes], bytes]]:
    """A configured pack's Analyze, from and to bytes."""
    variables = environment(
        PULUMI_ORGANIZATION=ORGANIZATION, PULUMI_PROJECT=PROJECT, PULUMI_STACK=STACK, PULUMI_DRY_RUN="true"
    )
    with socket.create_server(("127.0.0.1", 0)) as engine:  # No pack calls it, but each is told an address.
        command = [sys.executable, "-u", "-m", "pulumi.policy", f"127.0.0.1:{engine.getsockname()[1]}", str(folder)]
        with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True) as pack:
            try:
                port = pack.stdout.readline().strip() if pack.stdout else ""
                if not port.isdigit():
                    raise WrongAnswer(f"the {folder.name} pack did not start")
                with grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:
                    _configure(channel)
                    yield channel.unary_unary("/pulumirpc.Analyzer/Analyze", bytes, bytes)
            finally:
                pack.kill()


def _configure(channel: grpc.Channel) -> None:
    pack = analyzer_pb2_grpc.AnalyzerStub(channel)
    pack.ConfigureStack(proto.AnalyzerStackConfigureRequest(organization=ORGANIZATION, project=PROJECT, stack=STACK))
    request = proto.ConfigureAnalyzerRequest()
    for policy in pack.GetAnalyzerInfo(empty_pb2.Empty()).policies:  # The engine sends back what it was told.
        schema = json_format.MessageToDict(policy.configSchema.properties)
        config = request.policyConfig[policy.name]
        config.enforcementLevel = policy.enforcementLevel
        config.properties.update({name: entry["default"] for name, entry in schema.items() if "default" in entry})
    pack.Configure(request)
