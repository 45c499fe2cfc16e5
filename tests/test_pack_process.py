"""The pack as a process, over real gRPC."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
from pulumi.runtime import proto
from pulumi.runtime.proto import analyzer_pb2_grpc

from tests.support.analyzers import Engine, request_for
from tests.support.runs import OPEN_IMDS, cluster, state

SERVE = [sys.executable, "-c", "import policypack; policypack.serve('.')"]


@contextmanager
def running_pack():
    with subprocess.Popen(SERVE, stdout=subprocess.PIPE) as pack:
        try:
            with grpc.insecure_channel(f"127.0.0.1:{int(pack.stdout.readline())}") as channel:
                yield analyzer_pb2_grpc.AnalyzerStub(channel)
        finally:
            pack.terminate()


def test_parallel_calls_get_the_same_answers(write):
    kinds = ["aws/ocean", "aws/elastigroup", "ecs/ocean", "azure/oceanNp", "index/elastigroupAzureV3"]
    states = [state(f"r{number}", kinds[number % 5], {"spotPercentage": number}) for number in range(300)]
    in_turn = Engine.ours()
    with running_pack() as pack, ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda each: list(pack.Analyze(request_for(each)).diagnostics), states))
    assert answers == [in_turn.analyze(each) for each in states]


def test_a_resource_and_a_stack_far_above_four_megabytes(write):
    big = cluster(keyName="k" * 30_000_000, **OPEN_IMDS)
    stack = proto.AnalyzeStackRequest(resources=[request_for(big, proto.AnalyzerResource)] * 3)
    with running_pack() as pack:
        assert "imdsv2-required" in [each.policyName for each in pack.Analyze(request_for(big)).diagnostics]
        assert not pack.AnalyzeStack(stack).diagnostics


def test_the_pack_leaves_when_its_parent_is_killed(write):
    parent_program = f"import subprocess; subprocess.run({SERVE!r})"
    with subprocess.Popen([sys.executable, "-c", parent_program], stdout=subprocess.PIPE) as parent:
        assert int(parent.stdout.readline()) > 0
        parent.kill()
        # The pipe closes only once the pack has exited too. The limit just keeps a failure from hanging.
        assert parent.communicate(timeout=120)[0] == b""


def test_a_bad_config_ends_the_pack_before_it_prints_a_port(write):
    write("spot-policy.yaml", "profile: lax")
    done = subprocess.run(SERVE, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith('spot-policy: error: spot-policy.yaml:1: profile is "lax"')
