from pathlib import Path

import pytest

from policypack.model.identity import StackName
from policypack.sources.pulumi.programs.run import run_program
from policypack.sources.pulumi.project import Project


@pytest.fixture
def run_stack(write):
    """Runs a project's stack `prod`, with the given config, and returns the source."""

    def run_stack(folder, config=None, *, answers=None, builds=None, time_limit=60, **stack_file):
        write(f"{folder}/Pulumi.prod.yaml", {"config": config or {}, **stack_file})
        project, answers = Project(Path(folder, "Pulumi.yaml")), answers and Path(write("answers.yaml", answers))
        return run_program(project, StackName(None, None, "prod"), answers, time_limit, builds)

    return run_stack
