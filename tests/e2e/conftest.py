import shutil

import pytest

from tests.e2e.harness import Pulumi


@pytest.fixture
def pulumi(tmp_path):
    if not shutil.which("pulumi"):
        pytest.skip("the Pulumi CLI is not on PATH; .ci/build-pulumi builds one")
    return Pulumi(tmp_path)
