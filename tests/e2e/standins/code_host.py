"""Stands in for Pulumi's Node.js or Go language host, where the CLI was built without them. It takes no options."""

import json
import os
import subprocess
import sys
from pathlib import Path

from plugin import serve
from pulumi.runtime.proto import language_pb2, language_pb2_grpc, plugin_pb2


class Host(language_pb2_grpc.LanguageRuntimeServicer):
    def GetPluginInfo(self, request, context):
        return plugin_pb2.PluginInfo()

    def GetRequiredPackages(self, request, context):
        return language_pb2.GetRequiredPackagesResponse()

    def Run(self, request, context):
        folder = request.info.program_directory
        settings = {
            "monitor": request.monitor_address,
            "engine": sys.argv[-1],
            "project": request.project,
            "stack": request.stack,
        }
        variables = {"PULUMI_CONFIG": json.dumps(dict(request.config))}
        if Path(folder, "go.mod").exists():
            command = ["go", "run", "."]
            variables |= {f"PULUMI_{name.upper()}": value for name, value in (settings | {"dry_run": "true"}).items()}
        else:
            options = (f"--{name}={value}" for name, value in settings.items())
            command = ["node", "../node_modules/@pulumi/pulumi/cmd/run", *options, "--dry-run", "."]
            variables |= {"PULUMI_NODEJS_TYPESCRIPT": "true", "PULUMI_NODEJS_TRANSPILE_ONLY": "true"}
        done = subprocess.run(command, cwd=folder, env=os.environ | variables)
        return language_pb2.RunResponse(error="the program failed" if done.returncode else "")


serve(language_pb2_grpc.add_LanguageRuntimeServicer_to_server, Host())
