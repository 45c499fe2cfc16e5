"""Extends the provider snapshot by one release, and writes it one input to a line."""

import json

from policypack.provider.snapshot import SNAPSHOT_FILE, ReleaseRange
from tools.sdk_inputs import Inputs

History = dict[str, dict[str, list[ReleaseRange]]]


def add_release(history: History, previous: str | None, release: str, inputs: Inputs) -> None:
    for token, paths in history.items():
        for path, spans in paths.items():
            if spans[-1].last is None and spans[-1].kind != inputs.get(token, {}).get(path):
                spans[-1].last = previous
    for token, kinds in inputs.items():
        paths = history.setdefault(token, {})
        for path, kind in kinds.items():
            spans = paths.setdefault(path, [])
            if not spans or spans[-1].last is not None:
                spans.append(ReleaseRange(kind, release))


def write_snapshot(releases: list[str], history: History) -> None:
    types = ",\n".join(f"{json.dumps(token)}: {{\n{_inputs(history[token])}\n}}" for token in sorted(history))
    SNAPSHOT_FILE.write_text(f'{{"releases": {json.dumps(releases)},\n"types": {{\n{types}\n}}}}\n', encoding="utf-8")


def _inputs(paths: dict[str, list[ReleaseRange]]) -> str:
    return ",\n".join(
        f" {json.dumps(path)}: {json.dumps([[s.kind, s.first, *filter(None, [s.last])] for s in paths[path]])}"
        for path in sorted(paths)
    )
