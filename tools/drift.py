"""Reports what a new provider release means for the rules: `uv run python -m tools.drift RELEASE [--write]`."""

import argparse
import subprocess
import sys
from collections.abc import Iterator

from policypack.catalogue.builtin import builtin_rules, clauses_for
from policypack.catalogue.rule import ActiveRule
from policypack.engine.compiled_clause import CompiledClause
from policypack.provider.schema import require_type
from policypack.provider.snapshot import input_history, short_name, snapshot
from tools.sdk_inputs import Inputs, download_inputs
from tools.snapshot import add_release, write_snapshot


def latest_inputs() -> Inputs:
    histories = {token: input_history(token) for token in snapshot().types}
    return {
        token: kinds
        for token, history in histories.items()
        if (kinds := {path: spans[-1].kind for path, spans in history.items() if spans[-1].last is None})
    }


def paths_in_use() -> Iterator[tuple[str, str, str]]:
    """Each rule, type and path that a clause names."""
    for rule in builtin_rules().values():
        for token in snapshot().types:
            for clause in clauses_for(rule, token):
                compiled = CompiledClause(ActiveRule(rule, "mandatory", rule.defaults), clause, require_type(token))
                yield from (
                    (rule.id, path.schema.token, path.schema.path) for path in compiled.paths if path.schema.path
                )


def drift(new: Inputs) -> tuple[list[str], list[str]]:
    """The rules that a release breaks, and its new inputs, which no rule can cover yet."""
    old = latest_inputs()
    broken = {
        f"{rule}: {short_name(token)} {path} was {kind}, and is {new.get(token, {}).get(path, 'gone')}"
        for rule, token, path in paths_in_use()
        if (kind := old.get(token, {}).get(path)) and new.get(token, {}).get(path) != kind
    }
    uncovered = [
        f"{short_name(token)} {path} ({kind})"
        for token, kinds in new.items()
        for path, kind in kinds.items()
        if path not in old.get(token, {}) and kind not in ("object", "list", "map")
    ]
    return sorted(broken), sorted(uncovered)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="a version of pulumi-spotinst, such as 3.139.0")
    parser.add_argument("--write", action="store_true", help="also add the release to the snapshot")
    options = parser.parse_args()
    releases = snapshot().releases
    try:
        inputs = download_inputs(options.release)
    except subprocess.CalledProcessError:
        parser.error(f"pulumi-spotinst {options.release} could not be downloaded")
    if options.write and _numbers(options.release) <= _numbers(releases[-1]):
        parser.error(f"only a release after {releases[-1]} can be added")
    broken, uncovered = drift(inputs)
    for title, lines in (("Rules that it breaks", broken), ("New inputs that no rule covers", uncovered)):
        print(f"{title}: {len(lines)}", *lines, sep="\n  ")
    if options.write:
        history = {token: input_history(token) for token in snapshot().types}
        add_release(history, releases[-1], options.release, inputs)
        write_snapshot([*releases, options.release], history)
    return 1 if broken else 0


def _numbers(release: str) -> list[int]:
    return [int(part) for part in release.split(".") if part.isdigit()]


if __name__ == "__main__":
    sys.exit(main())
