"""Lends the working tree's installed dependencies to a copy of the base revision, but never the working tree's code."""

import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote, urlparse

from policypack.sources.pulumi.project import Project, entry

_PYTHON_SECONDS = 30


class ImportPath(NamedTuple):
    """Where an environment finds code by an absolute path, which a copy of the base cannot redirect."""

    searched: list[Path]
    """What is in these is imported under its own name."""
    installed: list[Path]
    """A package was installed from each of these, and may load any of its files under any name."""


def lend_node_modules(top: Path, copy: Path, files: Iterable[str], *, own_packages_from_copy: bool) -> None:
    """A workspace links its own packages into node_modules, or copies them there. Those lead to the copy instead."""
    manifests = [PurePosixPath(file) for file in files if PurePosixPath(file).name == "package.json"]
    by_name = {_package_name(top / manifest): manifest.parent for manifest in manifests}
    for folder in {folder for manifest in manifests for folder in manifest.parents}:
        modules = top / folder / "node_modules"
        if not modules.is_dir() or not (copy / folder).is_dir() or (copy / folder / "node_modules").exists():
            continue
        for package in _packages_in(modules):
            name, target = package.relative_to(modules).as_posix(), package.resolve()
            if (
                own_packages_from_copy
                and target.is_relative_to(top)
                and "node_modules" not in target.relative_to(top).parts
            ):
                target = copy / target.relative_to(top)
            elif own_packages_from_copy and name in by_name:
                target = copy / by_name[name]
            link = copy / folder / "node_modules" / name
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(target, target_is_directory=True)


def lend_python_environment(project: Project, top: Path, copy: Path) -> None:
    folder = project.folder.resolve()
    named = entry(project.options, "virtualenv", str)
    places = [folder / name for name in (named, "venv") if name] + [
        each / ".venv" for each in (folder, *folder.parents)
    ]
    for place in (Path(os.path.normpath(place)) for place in places):
        if place.is_dir() and place.is_relative_to(top) and (link := copy / place.relative_to(top)).parent.is_dir():
            with suppress(FileExistsError):
                link.symlink_to(place, target_is_directory=True)


def share_what_is_lent(new_folder: Path, old_folder: Path) -> None:
    """A moved project's dependencies are installed in its new folder."""
    for lent in new_folder.iterdir():
        if (lent.name == "node_modules" or lent.is_symlink()) and not os.path.lexists(old_folder / lent.name):
            (old_folder / lent.name).symlink_to(lent, target_is_directory=True)


def import_path_of(project: Project) -> ImportPath:
    if project.runtime != "python":
        node_path = os.environ.get("NODE_PATH", "") if project.runtime == "nodejs" else ""
        return ImportPath([Path(place).resolve() for place in node_path.split(os.pathsep) if place], [])
    from policypack.sources.pulumi.programs.python.interpreter import interpreter_of

    ask = [interpreter_of(project), "-c", "import sys; print(*sys.path[1:], sep='\\n')"]
    said = subprocess.run(ask, cwd=project.folder, capture_output=True, text=True, timeout=_PYTHON_SECONDS, check=True)
    places = [Path(place).resolve() for place in said.stdout.splitlines()]
    # The program's own folder comes first on the path, so the base's modules win over a link to that folder.
    own = project.main.resolve()
    installed = [place for place, is_editable in _installed_from(places) if place != own or not is_editable]
    return ImportPath([place for place in places if place != own], installed)


def _installed_from(places: list[Path]) -> Iterator[tuple[Path, bool]]:
    """The folder of each package that was installed from a path, and whether it is editable.

    One that only adds folders to the import path is left out, since that path shows them.
    """
    for file in (file for place in places for file in place.glob("*.dist-info/direct_url.json")):
        with suppress(OSError, ValueError, KeyError):
            record = json.loads(file.read_bytes())
            url, is_editable = urlparse(record["url"]), record.get("dir_info", {}).get("editable", False)
            if url.scheme == "file" and not (is_editable and _only_extends_the_path(file.parent)):
                yield Path(unquote(url.path)).resolve(), is_editable


def _only_extends_the_path(dist_info: Path) -> bool:
    """The other ways to be editable are an import hook, and setuptools' folder of links."""
    with suppress(OSError, ValueError):
        names = [line.partition(",")[0] for line in (dist_info / "RECORD").read_text().splitlines()]
        texts = [(dist_info.parent / name).read_text() for name in names if name.endswith(".pth")]
        return bool(texts) and not any("import " in text or "__editable__" in text for text in texts)
    return False


def _packages_in(modules: Path) -> Iterator[Path]:
    for package in modules.iterdir():
        if package.name.startswith("@") and package.is_dir():
            yield from package.iterdir()
        elif package.name != ".cache":
            yield package


def _package_name(manifest: Path) -> str | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return str(json.loads(manifest.read_bytes())["name"])
    return None
