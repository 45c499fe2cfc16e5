"""Runs a project's program for one stack, in whichever language it is written."""

from pathlib import Path

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.sources.pulumi.project import Project


def run_program(project: Project, stack: StackName, answers: Path | None, time_limit: float) -> Source:
    """The project's runtime is one of `LANGUAGES`."""
    from policypack.sources.pulumi.programs.python.process import run_python_program

    return run_python_program(project, stack, answers, time_limit)
