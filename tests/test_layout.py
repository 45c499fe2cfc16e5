"""The layers themselves are held by import-linter, with the contracts in pyproject.toml."""

from pathlib import Path

import policypack


def test_only_the_public_modules_lie_at_the_top_of_the_package():
    names = sorted(file.name for file in Path(policypack.__file__).parent.glob("*.py"))
    assert names == ["__init__.py", "__main__.py", "testing.py"]
