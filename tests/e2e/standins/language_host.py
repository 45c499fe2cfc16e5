"""Stands in for Pulumi's Python language host, where the CLI was built without one.

It runs programs and packs with this interpreter, or with a pack's `virtualenv`, which it can install. It ignores
`toolchain`, and puts no stack or config into a pack's environment.
"""

import asyncio
import os
import queue
import runpy
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pulumi
from google.protobuf import json_format
from pulumi.runtime.proto import language_pb2, language_pb2_grpc, plugin_pb2

ENGINE_ADDRESS = sys.argv[-1]


def virtualenv_of(info):
    return Path(info.program_directory, info.options["virtualenv"]) if "virtualenv" in info.options else None


class Host(language_pb2_grpc.LanguageRuntimeServicer):
    def GetPluginInfo(self, request, context):
        return plugin_pb2.PluginInfo()

    def GetRequiredPackages(self, request, context):
        return language_pb2.GetRequiredPackagesResponse()

    def InstallDependencies(self, request, context):
        venv = virtualenv_of(request.info)
        for step in (
            ["venv", "--python", sys.executable, venv],
            ["pip", "install", "--python", venv, "-r", "requirements.txt"],
        ):
            done = subprocess.run(["uv", *step], cwd=request.info.program_directory, capture_output=True)
            if done.returncode:
                context.abort(grpc.StatusCode.UNKNOWN, done.stderr.decode())
            yield language_pb2.InstallDependenciesResponse(stdout=done.stdout)

    def Run(self, request, context):
        done = subprocess.run(
            [sys.executable, __file__, "--program", ENGINE_ADDRESS],
            input=json_format.MessageToJson(request).encode(),
            cwd=request.info.program_directory,
        )
        return language_pb2.RunResponse(error="the program failed" if done.returncode else "")

    def RunPlugin(self, request, context):
        folder, venv = request.info.program_directory, virtualenv_of(request.info)
        pack = subprocess.Popen(
            [venv / "bin/python" if venv else sys.executable, "-u", "-m", "pulumi.policy", *request.args, folder],
            cwd=folder,
            env=os.environ | dict(pair.split("=", 1) for pair in request.env),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        context.add_callback(pack.terminate)
        chunks = queue.Queue()

        def relay(stream):
            while data := getattr(pack, stream).read1():
                chunks.put(language_pb2.RunPluginResponse(**{stream: data}))
            chunks.put(None)

        for stream in ("stdout", "stderr"):
            threading.Thread(target=relay, args=(stream,), daemon=True).start()
        for _ in range(2):
            yield from iter(chunks.get, None)
        yield language_pb2.RunPluginResponse(exitcode=pack.wait())


def run_program():
    run = json_format.Parse(sys.stdin.read(), language_pb2.RunRequest())
    pulumi.runtime.set_all_config(dict(run.config), list(run.configSecretKeys))
    pulumi.runtime.configure(
        pulumi.runtime.Settings(
            project=run.project,
            stack=run.stack,
            organization=run.organization,
            monitor=run.monitor_address,
            engine=ENGINE_ADDRESS,
            parallel=run.parallel,
            dry_run=run.dryRun,
            root_directory=run.info.root_directory,
        )
    )
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(run.parallel))
    asyncio.set_event_loop(loop)
    loop.run_until_complete(pulumi.runtime.run_in_stack(lambda: runpy.run_path(str(Path.cwd()), run_name="__main__")))


if "--program" in sys.argv:
    run_program()
else:
    from plugin import serve

    serve(language_pb2_grpc.add_LanguageRuntimeServicer_to_server, Host())
