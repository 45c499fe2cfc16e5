import pytest


@pytest.fixture
def check_plan(write, command):
    """Checks a plan or state, with a JSON report. `source` is the text of a main.tf beside it."""

    def check_plan(document, source=None, *, config=None, flags=()):
        write(".git/HEAD", "")
        for name, content in (("infra/main.tf", source), ("spot-policy.yaml", config)):
            if content is not None:
                write(name, content)
        return command("check", write("infra/plan.json", document), "--format", "json", *flags)

    return check_plan
