"""The files of a pack that a team owns."""

from pathlib import Path

from policypack.catalogue.builtin import builtin_rules
from policypack.cli.scaffold.pin import Pin
from policypack.policy.schemas import config_schema, rule_schema
from policypack.support.version import __version__

_TEMPLATES = Path(__file__).with_name("templates")
# The templates' own names keep Pulumi, git and our config search from acting on them.
_TEMPLATE_OF = {
    "PulumiPolicy.yaml": "pack.yaml",
    "__main__.py": "main.txt",
    "spot-policy.yaml": "config.yaml",
    "README.md": "readme.md",
    ".gitignore": "gitignore.txt",
}


def scaffold_files(pin: Pin) -> dict[str, bytes]:
    return {
        **{name: _filled(template) for name, template in _TEMPLATE_OF.items()},
        "requirements.txt": f"{pin.requirement}\n".encode(),
        "schemas/config.schema.json": config_schema(builtin_rules().values()).encode(),
        "schemas/rule.schema.json": rule_schema().encode(),
        **pin.files,
    }


def _filled(template: str) -> bytes:
    return (_TEMPLATES / template).read_bytes().replace(b"$RELEASE", __version__.encode())
