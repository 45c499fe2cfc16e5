"""spot-policy init"""

import argparse
import os
import shlex
from pathlib import Path

from policypack.cli.console import EXIT_CLEAN, show, show_warning
from policypack.cli.scaffold import scaffold_files
from policypack.cli.scaffold.pin import installed_pin
from policypack.support.errors import InputError, file_errors
from policypack.support.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="the pack's folder; no file in it is overwritten")


def run(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    pin = installed_pin()
    files = scaffold_files(pin)
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise InputError(f"already has {', '.join(taken)}; nothing was written", folder)
    _write_all(folder, files)
    if "+file:" in pin.requirement:
        show_warning(
            "requirements.txt points at a repository on this machine; other machines need a URL that they reach"
        )
    place = printable(shlex.quote(str(folder.resolve())))
    show(
        f"Wrote a policy pack to {place}. Its settings are in spot-policy.yaml. Next:\n"
        f"  pulumi -C {place} install    # without this, a preview with the pack hangs\n"
        f"  pulumi preview --policy-pack {place}\n"
    )
    return EXIT_CLEAN


def _write_all(folder: Path, files: dict[str, bytes]) -> None:
    written: list[Path] = []
    try:
        for name, content in files.items():
            file = folder / name
            with file_errors(file, "written"):
                file.parent.mkdir(parents=True, exist_ok=True)
                with file.open("xb") as stream:
                    written.append(file)
                    stream.write(content)
    except BaseException:  # Half a pack would make the next try refuse.
        for file in written:
            file.unlink()
        raise
