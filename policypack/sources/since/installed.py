"""Lends the working tree's installed dependencies to a copy of the base revision, but never the working tree's code."""

import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlparse

from policypack.sources.pulumi.project import Project, entry

_PYTHON_SECONDS = 30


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


def folders_on_import_path(project: Project) -> list[Path]:
    """Where the project's environment finds code by an absolute path, which a copy of the base cannot redirect."""
    if project.runtime == "nodejs":
        return [Path(place).resolve() for place in os.environ.get("NODE_PATH", "").split(os.pathsep) if place]
    if project.runtime != "python":
        return []
    from policypack.sources.pulumi.programs.python.interpreter import interpreter_of

    ask = [interpreter_of(project), "-c", "import sys; print(*sys.path[1:], sep='\\n')"]
    said = subprocess.run(ask, cwd=project.folder, capture_output=True, text=True, timeout=_PYTHON_SECONDS, check=True)
    places = [Path(place).resolve() for place in said.stdout.splitlines()]
    installed = list(_installed_from(places))
    linked = [*places, *(place for place, is_editable in installed if is_editable)]
    copied = [place for place, is_editable in installed if not is_editable]
    # The program's own folder comes first on the path, so the base's modules win over a link to that folder.
    return [*(place for place in linked if place != project.main.resolve()), *copied]


def _installed_from(places: list[Path]) -> Iterator[tuple[Path, bool]]:
    """The folder of each package that was installed from a path, and whether it is editable."""
    for file in (file for place in places for file in place.glob("*.dist-info/direct_url.json")):
        with suppress(OSError, ValueError, KeyError):
            record = json.loads(file.read_bytes())
            if (url := urlparse(record["url"])).scheme == "file":
                yield Path(unquote(url.path)).resolve(), record.get("dir_info", {}).get("editable", False)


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
