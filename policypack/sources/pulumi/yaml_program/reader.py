"""Turns a template's resources into ours."""

import os
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from policypack.dialects.pulumi.registration import make_urn
from policypack.model.identity import StackName
from policypack.model.input_path import InputPath
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.neighbours import is_worth_reading
from policypack.provider.schema import find_type, readable_type
from policypack.provider.snapshot import PROVIDER_TYPE, is_spot_type, snapshot
from policypack.provider.terraform_names import canonical_type
from policypack.sources.places import shown_path
from policypack.sources.pulumi.program import (
    default_provider,
    note_missing_config,
    note_unseen_component,
    program_resource,
)
from policypack.sources.pulumi.programs.aliases import Aliases
from policypack.sources.pulumi.project import Project, entry, section
from policypack.sources.pulumi.scalars import load_pulumi_yaml
from policypack.sources.pulumi.yaml_program.functions import function_name, read_program_file
from policypack.sources.pulumi.yaml_program.options import aliases_in, lifecycle_in
from policypack.sources.pulumi.yaml_program.packages import Packages
from policypack.sources.pulumi.yaml_program.scope import Scope, errors_at, errors_unquoted, is_secret_key
from policypack.sources.pulumi.yaml_program.settings import ProgramSettings
from policypack.sources.pulumi.yaml_program.values import (
    Budget,
    Flattener,
    Pending,
    Reference,
    Secret,
    access,
    known_parts_in,
)
from policypack.support.errors import InputError
from policypack.support.spelling import near_miss
from policypack.support.yamlfile import YamlList, YamlMap

MAX_RESOURCES = 200_000

# A parent's full type is part of a URN. We have no schema of these, but their types are all spelt in one way.
_BRIDGED_PACKAGES = ("aws", "azure", "azuread", "gcp", "random", "tls")


def read_yaml_program(project: Project, stack: StackName) -> Source:
    program = _Program(project, project.own_stack(stack))
    try:
        return program.read()
    except RecursionError:
        raise InputError("its variables or components are nested too deeply to follow", program.template.file) from None


class _Program:
    def __init__(self, project: Project, stack: StackName) -> None:
        self.project, self.stack, self.budget = project, stack, Budget()
        self.template = _main_template(project)
        self.source = Source(shown_path(project.file), stack=stack)
        self.settings = ProgramSettings(project, self.template, stack)
        self.urns: dict[str, tuple[str, ...]] = {}
        """Each resource's URN, and the ones that it had before."""
        self.aliases = Aliases(stack.stack or "", project.name)
        self.provider_version = ""
        self.unused_components = set(section(self.template, "components"))
        self.packages = Packages(project)

    def read(self) -> Source:
        _Template(self, self.template).read()
        source, config = self.source, self.settings.config
        source.resources.sort(key=lambda resource: resource.origin or ())
        source.resources += default_provider(self.stack, config, self.provider_version)
        note_missing_config(source, self.project, config, was_read=self.settings.was_read)
        for name in sorted(self.unused_components):
            reason, fix = (
                f"the program builds no {name}, so what is inside went unchecked",
                "check a program that uses it",
            )
            line = section(self.template, "components").lines[name]
            source.add_gap(reason, fix, file=shown_path(self.template.file), line=line)
        return source

    def component(self, token: str, place: Span) -> YamlMap | None:
        """The template of a component that is written in YAML, here or in a local package. Any other is a gap."""
        package, name = token.partition(":")[0], token.rpartition(":")[2]
        if package == self.project.name and name in (own := section(self.template, "components")):
            self.unused_components.discard(name)
            return section(own, name)
        component = self.packages.component(token)
        if component is None and self.packages.may_build_spot(token):
            note_unseen_component(self.source, token, file=place.file, line=place.line)
        return component


class _Template:
    """The program's own template, or one use of a component."""

    def __init__(
        self, program: _Program, template: YamlMap, owner: str = "", prefix: str = "", inputs: Any = None
    ) -> None:
        self.program, self.template, self.budget = program, template, program.budget
        self.owner, self.prefix, self.inputs = owner, prefix, inputs
        self.file = shown_path(template.file)
        self.scope = Scope(template, self)

    def read(self) -> None:
        self.scope.check_names()
        for name in self.scope.resources:
            self.scope.lookup(name)
        # Apart from the above, so that a long chain of resources that use each other's outputs needs no deep recursion.
        for name in self.scope.resources:
            self._add(name)

    def has_setting(self, name: str) -> bool:
        if self.owner and name != "pulumi":
            return name in section(self.template, "inputs")
        return self.program.settings.has(name)

    def setting(self, name: str) -> Any:
        if not self.owner or name == "pulumi":
            return self.program.settings.value(name, self._default)
        inputs = section(self.template, "inputs")
        declaration = inputs[name] if isinstance(inputs[name], YamlMap) else None
        if (value := access(self.inputs, name)) is not None:
            return value
        if declaration is None:
            return Pending() if inputs[name] is None else self.scope.evaluate(inputs, name)
        default = self._default(declaration, name)
        return Secret(default) if declaration.get("secret") is True else default

    def _default(self, declaration: YamlMap, name: str) -> Any:
        if (key := _key(declaration, "default")) is None:
            return Pending()
        with errors_unquoted(declaration, key, is_secret=declaration.get("secret") is True or is_secret_key(name)):
            return self.scope.evaluate(declaration, key)

    def read_file(self, written: Any, file: Path, line: int) -> bytes | None:
        data = read_program_file(written, file.parent, self.program.project.folder)
        if data is None:
            reason = "this file is not in the project's repository, so its text went unchecked"
            self.add_gap(reason, "put it there before the check, or check a preview", file, line)
        return data

    def add_gap(self, reason: str, fix: str, file: Path, line: int) -> None:
        self.program.source.add_gap(reason, fix, file=shown_path(file), line=line)

    def resource(self, name: str) -> Reference:
        program, resources = self.program, self.scope.resources
        declaration = section(resources, name)
        token = _token(declaration, resources, name)
        full_name = self.prefix + (entry(declaration, "name", str) or name)
        parent = self._parent(declaration)
        urn = make_urn(program.stack.stack or "", program.project.name, parent, token, full_name)
        if urn in program.urns:
            raise resources.error(f'there is another {token} named "{full_name}"', name)
        request = SimpleNamespace(parent=parent, type=token, name=full_name)
        written = aliases_in(section(declaration, "options"), self.scope)
        program.urns[urn] = tuple(program.aliases.register(urn, request, written))
        if len(program.urns) > MAX_RESOURCES:
            raise resources.error(f"the program expands to more than the limit of {MAX_RESOURCES:,} resources", name)
        component = None if is_spot_type(token) else program.component(token, Span(self.file, resources.lines[name]))
        if component is None:
            return Reference(urn, type=token)
        inside = _Template(program, component, urn, f"{full_name}-", self._properties(declaration))
        inside.read()
        outputs = section(component, "outputs")
        return Reference(urn, {key: inside.scope.evaluate(outputs, key) for key in outputs})

    def _parent(self, declaration: YamlMap) -> str:
        options = section(declaration, "options")
        key = _key(options, "parent")
        if key is None:
            return self.owner
        if not isinstance(parent := self.scope.evaluate(options, key), Reference):
            raise options.error("parent must be a resource of this program, such as ${cluster}", key)
        return parent.urn

    def _properties(self, declaration: YamlMap) -> Any:
        key = _key(declaration, "properties")
        if key is None:
            return {}
        value = inner = self.scope.evaluate(declaration, key)
        while isinstance(inner, Secret):
            inner = inner.value
        if not isinstance(inner, dict | Pending):
            raise declaration.error("properties must be a mapping of keys to values", key)
        return value if inner is value or isinstance(inner, Pending) else {k: Secret(v) for k, v in inner.items()}

    def _add(self, name: str) -> None:
        resources = self.scope.resources
        declaration = resources[name]
        token = _token(declaration, resources, name)
        if not is_worth_reading(token) or _key(section(declaration, "get"), "id"):
            return
        properties, is_spot = self._properties(declaration), is_spot_type(token)
        known = find_type(canonical_type(token)) if is_spot else readable_type(token)
        if not isinstance(properties, dict):  # Any input may be among them.
            if is_spot:
                reason = f'only a deployment can give the properties of "{name}", so they went unchecked'
                fix = "write them out one by one, or check a preview"
                self.add_gap(reason, fix, resources.file, resources.lines[name])
            properties = dict.fromkeys(known.root.children if known else (), properties)
        elif known and not is_spot:
            properties = {key: value for key, value in properties.items() if key in known.root.children}
        lines: dict[InputPath, int] = {}
        _note_lines(entry(declaration, "properties", object), (), lines)
        inputs, dependencies = {}, {}
        for key, value in properties.items():
            seen = Flattener(self.budget, keep_secrets=True)
            with errors_at(resources, name):
                inputs[key] = seen.flatten(value)
            if seen.urns:
                dependencies[key] = sorted(seen.urns)
        options = section(declaration, "options")
        if is_spot and token != PROVIDER_TYPE and not _key(options, "provider"):
            self.program.provider_version = self.program.provider_version or str(options.get("version") or "")
        urn = self.scope.lookup(name).urn
        self.program.source.resources.append(
            program_resource(
                urn,
                token,
                inputs,
                known_parts=dict(known_parts_in(properties)) or None,
                ignore_changes=tuple(map(str, entry(options, "ignoreChanges", list) or ())),
                aliases=self.program.urns[urn],
                lifecycle=lifecycle_in(options, self.scope),
                dependencies=dependencies,
                origin=Span(self.file, resources.lines[name]),
                input_origins={path: Span(self.file, line) for path, line in lines.items()},
            )
        )


def _key(holder: YamlMap, key: str) -> str | None:
    """The key as it is written, if it has a value."""
    return next((each for each, value in holder.items() if each.lower() == key and value is not None), None)


def _main_template(project: Project) -> YamlMap:
    if project.options.get("compiler"):
        raise project.options.error(
            "the program is made by a compiler, which is not run; check `pulumi preview --json --show-sames`",
            "compiler",
        )
    if project.main == project.folder:
        names = ["Main.json", "Main.yaml"]
    else:
        names = ["", "Main.json", "Main.yaml", "Pulumi.yaml"]
    file = next((file for name in names if os.path.isfile(file := project.main / name)), None)
    if file is None and project.main != project.folder:
        raise project.document.error(f"main: there is no Main.yaml in {project.main}", "main")
    template = load_pulumi_yaml(file) if file else project.document
    for key in template:  # Pulumi passes over such a key, and the program would pass for clean.
        if key.lower() != "resources" and _misspells_resources(key) and not section(template, "resources"):
            raise template.error(f'Pulumi does not read "{key}". Did you mean "resources"?', key)
    return template


def _misspells_resources(key: str) -> bool:
    return key.lower().startswith("re") and near_miss(key, ["resources"]) is not None


def _token(declaration: YamlMap, resources: YamlMap, name: str) -> str:
    written: str | None = entry(declaration, "type", str)
    if not written or written.count(":") not in (1, 2) or "::" in written:
        raise resources.error(f'the resource "{name}" needs a type, such as spotinst:aws:Ocean', name)
    package, *modules, kind = written.split(":")
    module = modules[0] if modules else "index"
    if package in _BRIDGED_PACKAGES and "/" not in module:
        module += f"/{kind[:1].lower()}{kind[1:]}"
    if package != "spotinst":
        return f"{package}:{module}:{kind}"
    spellings = _spot_spellings()
    short = f"{package}:{module.partition('/')[0]}:{kind}"
    if token := spellings.get(short.lower()):
        return token
    bridged = (
        f"{package}:index/{kind[:1].lower()}{kind[1:]}:{kind}"  # As `pulumi package add terraform-provider` has it.
    )
    if module.partition("/")[0] == "index" and canonical_type(bridged) != bridged:
        return bridged
    if meant := near_miss(short, (_short(token) for token in spellings.values())):
        raise declaration.error(f'there is no type {written}. Did you mean "{meant}"?', "type")
    return written


def _short(token: str) -> str:
    package, module, kind = token.split(":")
    return f"{package}:{module.partition('/')[0]}:{kind}"


@cache
def _spot_spellings() -> dict[str, str]:
    return {_short(token).lower(): token for token in snapshot().types if token != PROVIDER_TYPE}


def _note_lines(node: Any, path: InputPath, lines: dict[InputPath, int]) -> None:
    if name := function_name(node):
        if name == "secret":
            _note_lines(next(iter(node.values())), path, lines)
    elif isinstance(node, YamlMap | YamlList):
        holder: Any = node
        for key in holder if isinstance(node, dict) else range(len(node)):
            lines[(*path, key)] = holder.lines[key]
            _note_lines(holder[key], (*path, key), lines)
