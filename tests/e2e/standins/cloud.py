"""Stands in for Pulumi Cloud on loopback: the calls that the CLI makes to publish, enable and enforce a pack."""

import gzip
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ORGANIZATION = "acme"


class Cloud(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.published = None
        self.archive = None
        self.required = []
        self.stacks = set()
        self.events = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def answer(self, method, path, body):
        """The response to a call, or None for 404."""
        stack = re.fullmatch(r"/api/stacks/(\w+)/([\w-]+)/([\w-]+)(/.*)?", path)
        if path == "/api/user":
            return {"githubLogin": "ci", "organizations": [{"githubLogin": ORGANIZATION}]}
        if path == "/archive":
            self.archive = body if method == "PUT" else self.archive
            return self.archive
        if path.startswith("/api/orgs/"):
            return self.about_policies(method, path, body)
        if method == "POST" and re.fullmatch(r"/api/stacks/\w+/[\w-]+", path):
            self.stacks.add(body["stackName"])
            return {}
        if stack and stack[3] in self.stacks:
            return self.about_stack(stack, stack[4] or "", body)
        return {} if path in ("/api/capabilities", "/api/cli/version") else None

    def about_policies(self, method, path, body):
        if path.endswith("/policypacks") and method == "POST":
            self.published = body
            return {"version": 1, "uploadURI": f"{self.url}/archive"}
        if "/policygroups/" in path and method == "PATCH":
            pack = body["addPolicyPack"]
            location = {"version": 1, "versionTag": self.published["versionTag"], "packLocation": f"{self.url}/archive"}
            self.required = [{"name": pack["name"], "config": pack.get("config"), **location}]
            return {}
        if "/policygroups/" in path:
            return {"name": path.rpartition("/")[2], "appliedPolicyPacks": self.required}
        if path.endswith("/schema"):
            return {"configSchema": {policy["name"]: policy["configSchema"] for policy in self.published["policies"]}}
        return self.published if "/versions/" in path else None

    def about_stack(self, stack, rest, body):
        if not rest:
            return {"orgName": stack[1], "projectName": stack[2], "stackName": stack[3], "id": "1"}
        if rest == "/export":
            return {"version": 3, "deployment": {}}
        if rest in ("/preview", "/policypacks"):
            return {"updateID": "1", "requiredPolicies": self.required}
        if rest.endswith("/events/batch"):
            self.events += body["events"]
        return {"version": 1, "token": "lease"} if rest.startswith(("/preview/", "/update/")) else None


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = self.path.partition("?")[0]
        if self.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        answer = self.server.answer(self.command, path, json.loads(body) if body and path != "/archive" else body)
        content = (
            answer if isinstance(answer, bytes) else json.dumps({"code": 404} if answer is None else answer).encode()
        )
        self.send_response(404 if answer is None else 200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = respond

    def log_message(self, *_):
        pass
