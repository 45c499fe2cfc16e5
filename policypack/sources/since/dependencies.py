"""Tells which files decide what is installed, and whether an edit of one does."""

import json
import re
from contextlib import suppress
from pathlib import Path

_FILES = {
    "nodejs": r"package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-(lock|workspace)\.yaml|bun\.lockb?"
    r"|patches/.*\.patch",
    "go": r"go\.(mod|sum|work|work\.sum)",
    "python": r".*(requirements|constraints).*\.(txt|in|pip|lock)|pyproject\.toml|setup\.(py|cfg)|(poetry|uv|pdm)\.lock"
    r"|Pipfile(\.lock)?|pylock\.([^/]+\.)?toml",
}
_OTHER_KEYS = ("description", "keywords", "author", "license", "prettier", "eslintConfig", "jest", "lint-staged")
_INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")
_OTHER_TABLE = re.compile(
    rb"^\[\[?tool\.(?:ruff|black|isort|mypy|pyright|pylint|pytest|coverage)\b.*?(?=^[ \t]*\[|\Z)",
    re.MULTILINE | re.DOTALL,
)


def is_dependency_file(file: str, runtime: str) -> bool:
    return runtime in _FILES and re.fullmatch(f"(.*/)?({_FILES[runtime]})", file) is not None


def installs_the_same(old: Path, new: Path) -> bool:
    """A manifest also holds scripts and the settings of linters."""
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        return _what_it_installs(old) == _what_it_installs(new)
    return False


def _what_it_installs(file: Path) -> object:
    data = file.read_bytes()
    if file.name == "pyproject.toml":
        return _OTHER_TABLE.sub(b"", data).strip()
    if file.name != "package.json":
        return data
    manifest = {key: value for key, value in json.loads(data).items() if key not in _OTHER_KEYS}
    scripts = manifest.pop("scripts", {})
    return manifest, [scripts.get(name) for name in _INSTALL_SCRIPTS]
