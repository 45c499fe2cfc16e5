"""Sets up `--since`: the merge base, and the waivers that its config had."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from policypack.policy.config.load import CONFIG_VARIABLE, load_config, nearest_config
from policypack.policy.config.model import Config, Waiver
from policypack.policy.evaluator import Evaluator
from policypack.policy.waivers import Waivers
from policypack.sources.since.base import BaseRevision
from policypack.sources.since.repository import SHALLOW_HINT, Repository
from policypack.support.errors import InputError


@contextmanager
def base_revision(
    options: argparse.Namespace, evaluator: Evaluator, warnings: list[str]
) -> Iterator[BaseRevision | None]:
    """None without a merge base, or without its waivers. Then every project is checked, and nothing is excused."""
    with tempfile.TemporaryDirectory(prefix="spot-policy-", ignore_cleanup_errors=True) as scratch:
        repository = Repository(Path(scratch).resolve())
        if options.since == "HEAD" and not repository.has_commits():  # A hook, on the first commit.
            warnings.append("--since excuses nothing, because there is no commit yet")
            yield None
            return
        if (commit := repository.merge_base(options.since)) is None:
            warnings.append(
                f"--since excuses nothing, because {options.since} and HEAD have no merge base; {SHALLOW_HINT}"
            )
            yield None
            return
        config = evaluator.config
        policy_files = filter(None, (*config.files, config.baseline, options.baseline, options.answers))
        base = BaseRevision(repository, commit, Path(scratch).resolve(), policy_files)
        try:
            evaluator.base_waivers = Waivers(_earlier_waivers(base, config, options), evaluator.waivers.today)
        except InputError as error:
            cause = base.without_copy_paths(str(error))
            warnings.append(f"--since excuses nothing, because the base's config cannot be read: {cause}")
            yield None
            return
        yield base


def _earlier_waivers(base: BaseRevision, config: Config, options: argparse.Namespace) -> list[Waiver]:
    if not base.changes_policy:
        return config.waivers
    if named := options.config or os.environ.get(CONFIG_VARIABLE):
        file = base.path_of(Path(named)) or Path(named)
    else:
        file = nearest_config(base.path_of(Path()) or Path(), top=base.path_of(base.top))
    return load_config(file).waivers if os.path.lexists(file) else []
