"""Compares what a run met with what it read, and lists the rest as unchecked."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING

import msgspec

from policypack.model.identity import StackName
from policypack.model.source import Gap, Source
from policypack.model.span import Span
from policypack.sources.places import absolute, shown_path
from policypack.sources.pulumi.programs import LANGUAGES
from policypack.sources.stack_selection import StackSelection
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.text import join_words

if TYPE_CHECKING:
    from policypack.sources.pulumi.project import Project
    from policypack.sources.saved_output import SavedOutputs


class Coverage:
    def __init__(self, selection: StackSelection) -> None:
        self._selection = selection
        self._projects: dict[str, list[Project]] = defaultdict(list)
        """By name."""
        self._with_files: list[StackName] = []
        self._not_run: list[tuple[Project, list[str], str]] = []
        self._folders: dict[str, bool] = {}
        """Whether each folder that the user named holds something to check."""
        self._shown: dict[str | None, list[tuple[str | None, str]]] = defaultdict(list)
        """By project: each stack that a preview or state showed, and that file."""

    def add_folder(self, folder: str) -> None:
        self._folders.setdefault(folder, False)

    def add_project(self, project: "Project") -> None:
        self._projects[project.name].append(project)
        self._with_files += (StackName(None, project.name, stack) for stack in project.stacks)

    def note_not_run(self, project: "Project", stacks: list[str], folder: str) -> None:
        self._not_run.append((project, stacks, folder))

    def note_left_out(self, folder: str) -> None:
        """The folder holds something to check, which the user's own selection leaves out."""
        self._folders[folder] = True

    def note_read(self, source: Source, folders: list[str]) -> None:
        """`folders` are those whose search found it."""
        if source.stack or source.error or source.complete:
            self._folders |= dict.fromkeys(folders, True)
        if source.stack and source.project_stacks is None:
            self._shown[source.stack.project].append((source.stack.stack, source.name))

    def remainder(self) -> Iterator[Source]:
        """What is left to say once every source has been read."""
        with ExitStack() as cleanup:
            saved = None
            if any(self._shown[project.name] for project, _, _ in self._not_run):
                from policypack.sources.saved_output import saved_outputs

                saved = cleanup.enter_context(saved_outputs())
            for project, stacks, folder in self._not_run:
                yield Source(shown_path(project.file), gaps=list(self._gaps_of(project, stacks, folder, saved)))
        with_projects = {folder for _, _, folder in self._not_run}
        for folder, holds_something in self._folders.items():
            if not holds_something and folder not in with_projects:
                cause = "holds no Pulumi YAML program, preview, stack export or Terraform plan"
                yield Source(folder, error=InputError(cause, folder))
        yield Source("--stack", gaps=list(self._unmatched_stacks()), warnings=list(self._shared_names()))

    def _gaps_of(
        self, project: "Project", stack_files: list[str], folder: str, saved: "SavedOutputs | None"
    ) -> Iterator[Gap]:
        """A stack whose preview or state was read is no gap, unless its program has changed since."""
        shown = self._shown[project.name]
        if len(self._projects[project.name]) > 1:  # Then only its place tells whose a preview is.
            shown = [(stack, file) for stack, file in shown if absolute(file).is_relative_to(absolute(project.folder))]
        stacks = self._selection.with_files(project.name, stack_files)
        for stack in stacks if project.stacks else [StackName(None, project.name)]:
            files = [file for name, file in shown if stack.stack in (name, None)]
            gap = msgspec.structs.replace(not_run(project, stack.stack), stack=stack)
            if not files:
                yield msgspec.structs.replace(gap, is_error=not self._folders[folder])
            elif saved and all(saved.is_stale(file, project, stack.stack) for file in files):
                yield msgspec.structs.replace(gap, reason=f"{gap.reason}, and has changed since {files[0]} was saved")

    def _unmatched_stacks(self) -> Iterator[Gap]:
        with_files = self._with_files
        shown = [StackName(None, project, stack) for project, each in self._shown.items() for stack, _ in each]
        for pattern in self._selection.unmatched([*with_files, *shown]) if with_files else ():
            names = {"/".join(filter(None, stack[-len(pattern.parts[-2:]) :])) for stack in with_files}
            hint = did_you_mean(str(pattern.in_any_organization), names).strip()
            fix = f"{hint[0].lower()}{hint[1:]}" if hint else "correct the name, or add its Pulumi.STACK.yaml"
            yield Gap(
                f"no project has a stack that matches --stack {pattern}", fix, None, StackName(stack=pattern.parts[-1])
            )

    def _shared_names(self) -> Iterator[str]:
        for name, projects in self._projects.items():
            folders = list(dict.fromkeys(shown_path(project.folder) for project in projects))
            if len(folders) > 1:
                yield (
                    f'the projects in {join_words(folders)} have the same name, "{name}", so a waiver or baseline '
                    "entry for one also covers the other; rename one, or check them apart with a baseline each"
                )


def not_run(project: "Project", stack: str | None = None) -> Gap:
    folder = shlex.quote(shown_path(project.folder))
    if project.runtime in LANGUAGES:
        fix = f"`--run` runs the code of every program, and `--program {folder}` of this one"
    else:
        preview = f"pulumi preview --cwd {folder} --stack {shlex.quote(stack or 'STACK')} --json --show-sames"
        fix = f"pipe `{preview}` to `spot-policy check -`"
    language, place = LANGUAGES.get(project.runtime, project.runtime), Span(shown_path(project.file))
    return Gap(f"this {language} program was not checked", fix, place, StackName(None, project.name))
