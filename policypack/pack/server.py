"""Starts the analyzer as Pulumi expects: print a port, then serve until the engine is done."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
from pulumi.runtime.proto import analyzer_pb2_grpc

from policypack.checks.registry import all_checks
from policypack.pack.analyzer import Analyzer
from policypack.pack.diagnostics import say
from policypack.policy.config.load import pack_config
from policypack.policy.evaluator import Evaluator
from policypack.support.errors import InputError

_NO_SIZE_LIMIT = [("grpc.max_receive_message_length", -1), ("grpc.max_send_message_length", -1)]


def serve_pack(folder: Path) -> None:
    parent = os.getppid()
    try:
        config, notes = pack_config(folder)
        analyzer = Analyzer(Evaluator(config))
    except InputError as error:
        say([f"error: {error}"])
        sys.exit(1)
    say(notes)
    server = grpc.server(ThreadPoolExecutor(max_workers=4), options=_NO_SIZE_LIMIT)
    analyzer_pb2_grpc.add_AnalyzerServicer_to_server(analyzer, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    sys.stdout.buffer.write(b"%d\n" % port)
    sys.stdout.buffer.flush()
    try:
        all_checks()  # Imports the checks while the engine connects.
        # A killed engine cannot tell us to stop, so also exit when the parent process is gone.
        while os.getppid() == parent and server.wait_for_termination(timeout=0.5):
            pass
    except KeyboardInterrupt:
        pass
    server.stop(0).wait()
