"""Reads and checks what the options name, on all cores."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from policypack.model.source import Source
from policypack.policy.audit import Audit, Part, check_source, combine
from policypack.policy.config.load import CONFIG_VARIABLE, nearest_config
from policypack.policy.config.model import Config
from policypack.policy.evaluator import Evaluator
from policypack.sources.exclusion import Exclusion
from policypack.sources.places import shown_path
from policypack.sources.reading import Reading, Task
from policypack.sources.stack_selection import StackSelection
from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE
from policypack.support.parallel import in_order, usable_cores

T = TypeVar("T")

_WORTH_WORKERS = MEGABYTE
"""Below so many bytes of files, starting workers takes longer than they save."""
_WORTH_WORKERS_STACKS = 40


def audit_inputs(options: argparse.Namespace, evaluator: Evaluator) -> Audit:
    if not options.paths and not options.program:
        raise InputError("there is nothing to check: give a PATH, or --program DIR")
    if options.answers and not options.program and not options.run_programs:
        raise InputError("--answers is for programs that are run: give it with --program DIR or --run")
    with ExitStack() as cleanup:
        notes = Source("--since")
        exclusion = Exclusion([*evaluator.config.exclude, *((Path(), glob) for glob in options.exclude)])
        reading = Reading(
            StackSelection(options.stack),
            options.answers,
            options.program_timeout,
            run=options.run_programs,
            source_dir=options.source_dir,
            exclusion=exclusion,
        )
        if getattr(options, "since", None) is not None:
            from policypack.cli.since import base_revision

            reading.base = cleanup.enter_context(base_revision(options, evaluator, notes.warnings))
        tasks = reading.tasks(options.paths, options.program)
        if not options.config and not os.environ.get(CONFIG_VARIABLE):
            notes.warnings += _unused_configs(tasks, evaluator.config)
        if any(task.project and task.project.runtime == "go" for task in tasks):
            from policypack.sources.pulumi.programs.child_process import temporary_folder

            reading.builds = cleanup.enter_context(temporary_folder())

        workers = _workers(tasks)

        def check(index: int) -> tuple[Source, Part]:
            may_fork = workers == 1 and not tasks[index].runs_code  # gRPC's threads do not survive a fork.
            cores = usable_cores() if may_fork else 1
            source = reading.read(tasks[index], cores)
            return source.without_resources(), check_source(source, evaluator, cores)

        results = cleanup.enter_context(in_order(check, len(tasks), workers))
        if (len(tasks) > 1 or any(task.runs_code for task in tasks)) and sys.stderr and sys.stderr.isatty():
            results = _with_progress(results, len(tasks))
        parts = []
        for index, (source, part) in enumerate(results):
            reading.note_read(tasks[index], source)
            parts.append(part)
        return combine([*parts, *(check_source(each, evaluator) for each in (notes, *reading.remainder()))], evaluator)


def _unused_configs(tasks: list[Task], config: Config) -> Iterator[str]:
    """A team would expect the config beside its project to apply, but a run has only the working directory's."""
    used = {os.path.realpath(file) for file in config.files}
    for folder in dict.fromkeys(task.project.folder for task in tasks if task.project):
        if os.path.isfile(file := nearest_config(folder.resolve())) and os.path.realpath(file) not in used:
            yield f"{shown_path(file)} is not used, because one config governs a run; to use it, give it as --config"


def _workers(tasks: list[Task]) -> int:
    """How many tasks to work on at once. With 1, a large stack may use the cores instead."""
    if len(tasks) < 2 or any(task.file is None for task in tasks):  # A worker has no standard input.
        return 1
    if programs := sum(task.runs_code for task in tasks):
        # Three programs on two cores start together, or a core would be idle while the last one runs.
        return programs if usable_cores() < programs < 2 * usable_cores() else usable_cores()
    sizes = [task.file.stat().st_size for task in tasks if task.file and os.path.isfile(task.file)]
    beside_largest = sum(sizes) - max(sizes, default=0)
    is_much = beside_largest > _WORTH_WORKERS or len(tasks) > _WORTH_WORKERS_STACKS
    return usable_cores() if is_much else 1


def _with_progress(results: Iterator[T], total: int) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("Checking", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(results, total)
