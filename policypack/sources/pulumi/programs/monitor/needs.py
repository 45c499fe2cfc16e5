"""Words a value that a program lacks. A need is a kind, and for some a name: `invoke TOKEN` or `config KEY`."""

from collections.abc import Collection

_PREVIEW = "check a preview of the deployed stack"


def described(need: str) -> str:
    kind, _, name = need.partition(" ")
    return {
        "invoke": f"the result of the invoke {name}",
        "config": f"the config value {name}",
        "reference": "an output of another stack",
        "stack": "its stack's name",
        "organization": "its organization's name",
        "dry_run": "whether this is a preview",
        "output": "a value that is unknown before a deploy",
    }[kind]


def fix_for(need: str, unanswered: Collection[str] = ()) -> str:
    """An unknown output may come from one of the `unanswered` invokes."""
    kind, _, name = need.partition(" ")
    if kind == "output" and unanswered:
        invokes = ", ".join(f"{{function: '{token}', result: {{...}}}}" for token in sorted(unanswered))
        return f"{_PREVIEW}, or if the value comes from an invoke, give --answers a file with `invokes: [{invokes}]`"
    return {
        "invoke": f"give --answers a file with `invokes: [{{function: '{name}', result: {{...}}}}]`",
        "config": f"give --answers a file with `config: {{'{name}': ...}}`",
        "dry_run": "build the same resources in a preview as in a deploy",
        "stack": "give --stack",
        "organization": "give --stack ORG/PROJECT/STACK",
    }.get(kind, _PREVIEW)


def with_fix(need: str) -> str:
    return f"{described(need)}: {fix_for(need)}"
