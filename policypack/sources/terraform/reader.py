"""Reads a run's plans and states. It names the project and workspace of each, and finds its .tf files."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.model.stack_pattern import StackPattern
from policypack.sources.places import absolute, shown_path
from policypack.sources.terraform.kinds import PLAN_COMMAND, declares_spot_resources
from policypack.support.globs import has_wildcard
from policypack.support.text import join_words


class TerraformReader:
    def __init__(self, patterns: Sequence[StackPattern], source_dir: Path | None) -> None:
        self._named = [pattern.parts for pattern in patterns if not has_wildcard("".join(pattern.parts[-2:]))]
        self._source_dir = source_dir
        self.workers = 1
        """How many processes may share a large plan."""
        self._plans: dict[StackName, list[str]] = defaultdict(list)
        self._found_files: list[Path] = []
        self._module_folders: set[str] = set()

    def read(self, text: str, name: str, folder: Path) -> Source:
        from policypack.sources.terraform.json_output import read_terraform_json

        project = _project_of(folder)
        stack = self._named_stack(project)
        source = read_terraform_json(
            text, name, stack or StackName(None, project, "default"), self._source_dir or folder, self.workers
        )
        if self._named and not stack:
            source.warnings.append(f'--stack names several stacks, so {name} counts as the workspace "default"')
        if self._source_dir and source.resources and not any(each.origin for each in source.resources):
            source.warnings.append(f"--source-dir {self._source_dir} declares none of the Spot resources of {name}")
        return source

    def note_read(self, source: Source) -> None:
        """Apart from `read`, which may run in a worker."""
        if source.stack and source.module_folders:
            self._module_folders.update(source.module_folders)
            self._plans[source.stack].append(source.name)

    def note_found(self, file: Path) -> None:
        """A .tf file that the search of a folder met."""
        self._found_files.append(file)

    def warnings(self) -> Iterator[str]:
        """What is left to say once every source has been read."""
        unread = (file for file in self._found_files if os.path.realpath(file.parent) not in self._module_folders)
        for folder in dict.fromkeys(shown_path(file.parent) for file in unread if declares_spot_resources(file)):
            yield (
                f"{folder}: its .tf files declare Spot resources, which were not checked; "
                f"save a plan there with `{PLAN_COMMAND} > plan.json`"
            )
        for stack, plans in self._plans.items():
            if len(plans) > 1:
                yield (
                    f"{join_words(plans)} are all plans of {stack}, so a waiver or baseline entry for one also covers "
                    "the others; keep each in its module's folder, or check them apart with --stack PROJECT/WORKSPACE"
                )

    def _named_stack(self, project: str) -> StackName | None:
        """A plan does not say which workspace it is for, so it takes the name that `--stack` gives."""
        named = self._named if len(self._named) == 1 else [each for each in self._named if each[-2:-1] == (project,)]
        return StackName(None, *(project, *named[0])[-2:]) if len(named) == 1 else None


def _project_of(folder: Path) -> str:
    """The folder's path from the top of its repository. Outside of one, from the working directory."""
    full, here = absolute(folder), Path.cwd()
    if top := next((each for each in (full, *full.parents) if os.path.lexists(each / ".git")), None):
        return full.relative_to(top).as_posix()
    if full == here:  # Not ".", which every module would share that is checked from its own folder.
        return full.name or "."
    return (full.relative_to(here) if full.is_relative_to(here) else full).as_posix()
