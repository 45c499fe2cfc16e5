"""Reads a source as it was at the base revision."""

import os
from collections.abc import Callable
from pathlib import Path

from policypack.model.source import Source
from policypack.sources.code_comparison import compare_with_base
from policypack.sources.json_files import read_json_file
from policypack.sources.pulumi.project import Project
from policypack.sources.since.base import BaseRevision
from policypack.sources.terraform.reader import TerraformReader
from policypack.support.errors import InputError


def add_earlier_program(
    source: Source, base: BaseRevision, project: Project, read: Callable[[Project], Source]
) -> None:
    def earlier() -> Source | None:
        if not base.changes_program(project):
            return Source(source.name, source.resources, source.stack, source.gaps)
        old, stack = base.earlier_project(project), source.stack and source.stack.stack
        if old is None or (stack in project.stacks and stack not in old.stacks):
            return None
        with base.variables_leading_to_the_copy():
            return read(old)

    _add_earlier(source, base, earlier)
    if source.base and base.changes_program(project):
        compare_with_base(source, source.base)


def add_earlier_file(source: Source, base: BaseRevision, file: Path | None, terraform: TerraformReader) -> None:
    def earlier() -> Source:
        if not (old := file and base.path_of(file)) or not os.path.isfile(old):
            raise InputError("the base revision has no such file")
        return read_json_file(old, terraform, stands_for=file)

    _add_earlier(source, base, earlier)


def _add_earlier(source: Source, base: BaseRevision, read: Callable[[], Source | None]) -> None:
    """If the earlier version cannot be had in full, nothing is excused."""
    if not source.stack:
        return
    try:
        old = read()
        if old and old.error:
            raise InputError(f"its base revision failed: {old.error}")
        source.base = old
    except InputError as error:
        if source.resources:  # Otherwise there is nothing to excuse.
            cause = base.without_copy_paths(str(error).partition("\n")[0])
            source.warnings.append(f"{source.name}: --since excuses nothing here, because {cause}")
