"""Builds a Go program into a temporary folder, once for all its stacks. Go's own caches do the rest."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from policypack.sources.places import shown_path
from policypack.sources.pulumi.programs.go.command import go_for
from policypack.sources.pulumi.programs.go.packages import LIST_OPTION, Package, pulumi_packages
from policypack.sources.pulumi.programs.go.survey import Survey, Surveyor
from policypack.sources.pulumi.programs.monitor.notes import Place
from policypack.sources.pulumi.programs.monitor.session import program_folder
from policypack.sources.pulumi.project import Project
from policypack.support.errors import InputError

_WATCH = Path(__file__).with_name("watch.go.txt")


class Build(msgspec.Struct):
    binary: str = ""
    survey: Survey = msgspec.field(default_factory=Survey)
    watched: list[Place] = []
    """The callbacks that report whether they ran, by their numbers."""
    error: tuple[str, str, int | None] | None = None
    """The cause, file and line. It is kept too, so that the next stack need not fail as slowly."""


def build_once(project: Project, builds: Path) -> Build:
    folder = builds / hashlib.sha256(os.fsencode(os.path.realpath(project.file))).hexdigest()[:16]
    if sys.platform == "win32":  # It has no flock.
        folder = folder.with_name(os.urandom(8).hex())
    folder.mkdir(exist_ok=True)
    with _locked(builds / "lock"):  # One for all projects: a build uses every core, and fills the cache for the next.
        if not (result := folder / "result").exists():
            try:
                build = _build(project, folder)
            except InputError as error:
                build = Build(error=(error.cause, str(error.file), error.line))
            result.write_bytes(msgspec.json.encode(build))
    build = msgspec.json.decode(result.read_bytes(), type=Build)
    if build.error:
        raise InputError(*build.error)
    return build


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    with file.open("w") as stream:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(stream, fcntl.LOCK_EX)
        yield


def _build(project: Project, folder: Path) -> Build:
    if not any(program_folder(project).glob("*.go")) or not os.path.exists(project.main):
        cause = f"there is no Go source in {shown_path(project.main)}; check `pulumi preview --json --show-sames`"
        raise InputError(cause, project.file)
    go = go_for(project, folder)
    # With -mod=mod, Go would write to go.mod and go.sum.
    flags = ["-buildvcs=false", *["-mod=readonly"] * (b"-mod=mod" in go("env", "GOFLAGS"))]
    packages = pulumi_packages(go("list", *flags, "-deps", LIST_OPTION, "."))
    if not packages or packages[-1].name != "main":
        raise InputError(f"{shown_path(project.main)} has no package main to run", project.file)
    surveyor, binary = Surveyor(packages), str(folder / "program.exe")
    flags += ["-trimpath=false", "-ldflags=-s -w", "-o", binary]
    if surveyor.wrappings:
        try:
            go("build", *flags, f"-overlay={_overlay(surveyor, packages, folder)}", ".")
            return Build(binary, surveyor.survey, surveyor.watched)
        except InputError:  # If the fault is the program's, the next build shows it. If it is ours, we do without.
            surveyor.survey.callbacks += surveyor.watched
    go("build", *flags, ".")
    return Build(binary, surveyor.survey)


def _overlay(surveyor: Surveyor, packages: list[Package], folder: Path) -> Path:
    """Go reads these copies in place of the user's files. Their lines have the same numbers."""
    contents: dict[Path, bytes] = {}
    names = {Path(package.dir): package.name for package in packages}
    for file, wrappings in surveyor.wrappings.items():
        content = file.read_bytes()
        insertions = [(node.start_byte, call) for node, call in wrappings]
        for position, text in sorted(insertions + [(node.end_byte, ")") for node, _ in wrappings], reverse=True):
            content = content[:position] + text.encode() + content[position:]
        contents[file] = content
        contents[file.with_name("spot_policy_watch.go")] = _WATCH.read_bytes().replace(
            b"PACKAGE", names[file.parent].encode()
        )
    copies = {str(file): str(folder / f"{number}.go") for number, file in enumerate(contents)}
    for file, content in contents.items():
        Path(copies[str(file)]).write_bytes(content)
    (folder / "overlay.json").write_bytes(msgspec.json.encode({"Replace": copies}))
    return folder / "overlay.json"
