"""Works out which projects a change can reach. In doubt, it reaches them."""

import posixpath
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from policypack.sources.places import PROJECT_FILES, STACK_FILE
from policypack.sources.since.dependencies import is_dependency_file
from policypack.support.files import MEGABYTE

_DOCUMENT = re.compile(r".*\.(md|rst|adoc|png|jpe?g|gif|svg|pdf)|LICENSE|NOTICE|CODEOWNERS", re.IGNORECASE)
_CODE = re.compile(r".*\.([cm]?[jt]sx?|py|go|sh|cs|fs|java)|tsconfig.*\.json")
# What sets up the check itself. It reaches every project, but is no part of any library.
_GATE_FILE = re.compile(
    r"\.(github|circleci|buildkite)/.*|\.gitlab-ci\.yml|\.pre-commit-config\.yaml"
    r"|(.*/)?(spot-policy\.yaml|spot-baseline\.json|\.gitignore)"
)
_LOCK_FILE = re.compile(r".*(\.lockb?|-lock\.(json|yaml)|\.sum)")
# The name by which other code imports a package, in package.json, go.mod and pyproject.toml.
_PACKAGE_NAME = re.compile(r'^(?:\s*\{?\s*"name"\s*:\s*"|module\s+|name\s*=\s*["\'])([^"\'\s]+)', re.MULTILINE)
_MANIFESTS = ("package.json", "go.mod", "pyproject.toml")
_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+(\w+)", re.MULTILINE)
_LEAVES_ITS_FOLDER = re.compile(
    r"""["'`/]\.\.[/\\]*["'`]|\.parents?\b|dirname|pardir|filepath\.Dir|show-toplevel|ROOT|WORKSPACE|PROJECT_DIR"""
)
_TOP = "."


class Reach:
    def __init__(self, top: Path, files: Iterable[str], changed: set[str]) -> None:
        self._top, self._changed = top, changed
        self._text_of, self._users_of = cache(self._read), cache(self._find_users)
        self._modules_of, self._imports_of = cache(self._python_modules), cache(self._python_imports)
        files = list(files)
        self._projects = {_folder(file) for file in files if _name(file) in PROJECT_FILES}
        self._node_packages = {_folder(file) for file in files if _name(file) == "package.json"}
        self._files: dict[str | None, list[str]] = {project: [] for project in (None, *self._projects)}
        """By the nearest project. None: shared."""
        for file in files:
            self._files[self._project_of(file)].append(file)
        self._reached = self._reached_projects()

    def reaches(self, project: str) -> bool:
        """Git says nothing of a project that it ignores, or that lies in a submodule."""
        return project in self._reached or project not in self._projects

    def changed_dependency_files(self, project: str, runtime: str) -> list[str]:
        """Its own, those of a workspace around it, and those of a shared library."""

        def owner_of(file: str) -> str | None:
            # Any requirements file may be what a Python environment was installed from. Node and Go use those of the
            # folders above, and of the packages that the code names.
            is_for_all = runtime == "python" or file.endswith(".patch")
            return self._project_of(file) or (None if is_for_all else _folder(file))

        files = (file for file in sorted(self._changed) if is_dependency_file(file, runtime))
        return [file for file in files if self._may_use(project, owner_of(file))]

    def is_used_by_name(self, project: str) -> bool:
        """Whether any code, its own included, names the project's folder or package."""
        return bool(self._users_of(project))

    def changes_only(self, project: str) -> bool:
        """Whether all that the change touches, of what the project may use, lies in the project's own package."""
        changed = list(filter(may_be_in_a_library, self._changed))
        inner = [package for package in self._node_packages - {project} if is_within(package, project)]
        if any(is_within(file, package) for file in changed for package in inner):
            return False
        owners = set(map(self._project_of, changed))
        if any(self._may_use(project, owner) for owner in owners - {project}):
            return False
        return not self.changes_read_from(self._node_packages - self._projects - {_TOP}, project)

    def changes_read_from(self, libraries: Iterable[str], project: str) -> set[str]:
        """The changed files that the code in these folders may read by a relative path.

        A folder around the project does not make the project's own code a library.
        """
        code = [
            file
            for library in libraries
            for owner, files in self._files.items()
            if owner != project or is_within(library, project)
            for file in files
            if is_within(file, library) and is_program_file(file)
        ]
        readers = [file for file in code if "../" in (text := self._text_of(file)) or _LEAVES_ITS_FOLDER.search(text)]
        changed = (file for file in self._changed if may_be_in_a_library(file) or STACK_FILE.fullmatch(_name(file)))
        return {file for file in changed if any(self._may_read(reader, file) for reader in readers)}

    def _may_read(self, reader: str, file: str) -> bool:
        """However the path is put together, it names the folder or file at which it turns downwards."""
        step = posixpath.relpath(file, _folder(reader)).rpartition("../")[2].partition("/")[0]
        text = self._text_of(reader)
        if step not in text or (STACK_FILE.fullmatch(_name(file)) and "Pulumi." not in text):
            return False
        before = r"""["'`/]""" if _LEAVES_ITS_FOLDER.search(text) else r"\.\./"
        return re.search(rf"""{before}{re.escape(step)}["'`/]""", text) is not None

    def _may_use(self, project: str, owner: str | None) -> bool:
        return owner is None or project in self._with_users({owner})

    def _reached_projects(self) -> set[str]:
        reached = set()
        for file in self._changed:
            if (project := self._project_of(file)) is not None:
                reached.add(project)
            elif _DOCUMENT.fullmatch(_name(file)):  # It matters only to a program that reads it.
                reached |= self._mentioning(re.compile(re.escape(_name(file))))
            else:
                return self._projects
        # Nobody imports a stack's config, so an edit of that alone stays in its project.
        with_code = {self._project_of(file) for file in self._changed if not STACK_FILE.fullmatch(_name(file))}
        readers = self._mentioning(re.compile(r"stackConfigDir|Pulumi\.[^\s]{1,99}\.(ya?ml|json)"), code_only=True)
        return reached | self._with_users(reached & with_code) | (readers if reached - with_code else set())

    def _with_users(self, projects: set[str]) -> set[str]:
        """Also the projects that may use their files, however indirectly."""
        found = list(projects)
        for used in found:
            nested = {each for each in self._projects if is_within(each, used) or is_within(used, each)}
            found += (nested | self._users_of(used) | self._importers_of(used)) - set(found)
        return set(found)

    def _find_users(self, project: str) -> set[str]:
        folder = re.escape(_name(project))
        manifests = {f"{project}/{name}" for name in _MANIFESTS}
        manifests |= {file for file in self._files.get(project, ()) if _name(file) in _MANIFESTS}
        packages = [name for file in manifests for name in _PACKAGE_NAME.findall(self._text_of(file))[:1]]
        named = "|".join(map(re.escape, {*packages, *(name.replace("-", "_") for name in packages)})) or "(?!)"
        end = r"(?![\w-])"
        forms = (
            rf"""\.\.[/\\]{{1,2}}(?:[^\s"']{{0,199}}[/\\])?{folder}{end}""",  # A relative path.
            rf"""\b(?:from|import|require)[\s(]{{1,9}}["']?[\w./@~-]{{0,199}}(?<![\w-])(?:{folder}|{named}){end}""",
            # A Go import.
            rf"""^\s{{0,9}}(?:[\w.]{{1,99}} )?"(?:[\w./-]{{0,199}}/{folder}|{named})(?:/[\w./-]{{0,199}})?"\r?$""",
            rf"""["'](?:\./)?{folder}/""",  # A path from the top, as in a tsconfig.json.
            # A dependency in a manifest.
            rf"""(?<![\w-])(?:{named})(?:"\s{{0,9}}:\s{{0,9}}"(?:[*^~0-9]|workspace:)|\sv[0-9]|[=<>~]=)""",
        )
        # A path that is put together from parts, in a file that looks above its own folder.
        by_parts = self._mentioning(re.compile(rf"""["'`/]{folder}["'`/]"""), beside=_LEAVES_ITS_FOLDER)
        return by_parts | self._mentioning(re.compile("|".join(forms), re.MULTILINE))

    def _importers_of(self, project: str) -> set[str]:
        """Python's import path may hold any of the project's folders."""
        modules = self._modules_of(project)
        return self._as_projects({owner for owner in self._files if modules and modules & self._imports_of(owner)})

    def _python_modules(self, owner: str | None) -> set[str]:
        files = (file.removeprefix(f"{owner}/") for file in self._files.get(owner, ()) if file.endswith(".py"))
        return {name for file in files for name in file.removesuffix(".py").split("/")} - sys.stdlib_module_names

    def _python_imports(self, owner: str | None) -> set[str]:
        """Those that its own modules do not provide."""
        texts = (self._text_of(file) for file in self._files[owner] if file.endswith(".py"))
        return {name for text in texts for name in _PYTHON_IMPORT.findall(text)} - self._modules_of(owner)

    def _mentioning(
        self, pattern: re.Pattern[str], *, beside: re.Pattern[str] | None = None, code_only: bool = False
    ) -> set[str]:
        """The projects with a file that matches. A match in shared code counts for all."""

        def matches(file: str, *, is_shared: bool) -> bool:
            name, is_link = _name(file), (self._top / file).is_symlink()
            if (is_shared or code_only) and not is_program_file(file):
                return is_link and not is_shared  # It may lead to another project's stack file.
            text = "" if _LOCK_FILE.fullmatch(name) or _DOCUMENT.fullmatch(name) else self._text_of(file)
            return bool(pattern.search(text) and (not beside or beside.search(text))) or is_link

        owners = {
            project for project, files in self._files.items() if any(matches(f, is_shared=not project) for f in files)
        }
        return self._as_projects(owners)

    def _as_projects(self, owners: set[str | None]) -> set[str]:
        return self._projects if None in owners else {project for project in owners if project}

    def _project_of(self, file: str) -> str | None:
        return next((str(folder) for folder in PurePosixPath(file).parents if str(folder) in self._projects), None)

    def _read(self, file: str) -> str:
        path = self._top / file
        try:
            return path.read_text(errors="replace") if path.is_file() and path.stat().st_size < MEGABYTE else ""
        except OSError:
            return ""


def is_program_file(file: str) -> bool:
    return _CODE.fullmatch(_name(file)) is not None or _name(file) in PROJECT_FILES


def may_be_in_a_library(file: str) -> bool:
    name = _name(file)
    return not (_DOCUMENT.fullmatch(name) or _GATE_FILE.fullmatch(file) or STACK_FILE.fullmatch(name))


def _name(file: str) -> str:
    return file.rpartition("/")[2]


def _folder(file: str) -> str:
    return file.rpartition("/")[0] or _TOP


def is_within(path: str, folder: str) -> bool:
    return folder == _TOP or f"{path}/".startswith(f"{folder}/")
