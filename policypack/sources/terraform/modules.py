"""The tree of modules, and of their instances, with the configuration and the .tf files of each."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from policypack.model.span import Span
from policypack.sources.terraform.documents import Expression, InstanceKey, ModuleCall, ModuleConfig, ResourceConfig
from policypack.sources.terraform.expressions import expression_in, module_steps, refined
from policypack.sources.terraform.hcl import Block, ModuleFiles
from policypack.sources.terraform.written import Written, ignored_inputs, written_in
from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE, read_file


class _Installed(msgspec.Struct, rename="pascal"):
    key: str
    dir: str


class _Manifest(msgspec.Struct, rename="pascal"):
    modules: list[_Installed]


class Declaration(NamedTuple):
    """A resource or provider block. All of its instances share it."""

    written: Written | None
    origin: Span | None
    ignored: list[str] | None = None
    """What `lifecycle.ignore_changes` lists. None without the .tf file."""
    for_each: Expression | None = None
    references: dict[str, list[Expression]] = {}  # noqa: RUF012


class SourceTree:
    """The folder of a root module, and those of the modules that it calls."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files: dict[str, ModuleFiles] = {}

    def files_in(self, folder: Path) -> ModuleFiles:
        if (key := os.path.realpath(folder)) not in self._files:
            self._files[key] = ModuleFiles(folder)
        return self._files[key]

    @cached_property
    def downloads(self) -> dict[str, Path]:
        """Where `terraform init` put each module, by the names of the calls that lead to it."""
        file = self.root / ".terraform" / "modules" / "modules.json"
        try:
            data = read_file(file, 64 * MEGABYTE) if os.path.isfile(file) else b""
            return {each.key: self.root / each.dir for each in msgspec.json.decode(data, type=_Manifest).modules}
        except (InputError, msgspec.DecodeError):
            return {}


class Module:
    def __init__(self, tree: SourceTree, call: ModuleCall, parent: "Module | None" = None, name: str = "") -> None:
        self.call, self.config = call, call.module or ModuleConfig()
        self.folder: Path | None = tree.root
        self.is_downloaded = False
        """Its files are not the user's own, so findings point at `_call_site`."""
        self._tree, self._parent, self._name = tree, parent, name
        self._key: str = f"{parent._key}.{name}".lstrip(".") if parent else ""
        self._children: dict[str, Module] = {}
        self._declarations: dict[str, Declaration] = {}
        if parent:
            source = call.source or (self._call_block.text_of("source") if self._call_block else "")
            is_local = source.startswith(("./", "../"))
            self.folder = parent.folder and parent.folder / source if is_local else tree.downloads.get(self._key)
            self.is_downloaded = parent.is_downloaded or not is_local

    def child(self, name: str) -> "Module":
        if name not in self._children:
            call = self.config.module_calls.get(name) or ModuleCall()
            self._children[name] = Module(self._tree, call, self, name)
        return self._children[name]

    def descendants(self) -> Iterator["Module"]:
        """With itself."""
        yield self
        for name in self.config.module_calls:
            yield from self.child(name).descendants()

    @property
    def declares_spot(self) -> bool:
        return any(resource.is_spot for resource in self.config.resources)

    @cached_property
    def files(self) -> ModuleFiles | None:
        return self._tree.files_in(self.folder) if self.folder else None

    @property
    def has_code(self) -> bool:
        return self.files is not None and self.files.has_code

    @cached_property
    def resources(self) -> dict[str, ResourceConfig]:
        return {resource.address: resource for resource in self.config.resources}

    @cached_property
    def arguments(self) -> dict[str, Expression]:
        """What the call gives for each variable."""
        return {name: self._in_call(name, each) for name, each in self.call.expressions.items()}

    @cached_property
    def for_each(self) -> Expression | None:
        return self.call.for_each_expression and self._in_call("for_each", self.call.for_each_expression)

    def resource(self, address: str) -> Declaration:
        if address not in self._declarations:
            config = self.resources.get(address)
            block = next(iter(self._find("resource", *address.split("."))), None)
            found = self._declaration(config.expressions if config else None, block)
            for_each = config.for_each_expression if config else None
            self._declarations[address] = found._replace(
                for_each=for_each and self._as_written(block, "for_each", for_each),
                references=found.written.references() if found.written else {},
            )
        return self._declarations[address]

    def provider(self, name: str, alias: str, expressions: msgspec.Raw) -> Declaration:
        blocks = (block for block in self._find("provider", name) if block.text_of("alias") == alias)
        return self._declaration(expressions, next(blocks, None))

    def may_be_switched_off(self, *type_and_labels: str) -> bool:
        """By OpenTofu's `lifecycle.enabled`, which a plan does not show."""
        lifecycles = (block.first("lifecycle") for block in self._find(*type_and_labels))
        return any(each and "enabled" in each.attributes for each in lifecycles)

    def _declaration(self, expressions: msgspec.Raw | None, block: Block | None) -> Declaration:
        written = written_in(expressions, block, is_whole=not (self.files and self.files.has_overrides))
        origin = block.span if block and not self.is_downloaded else self._call_site
        return Declaration(
            written, origin, ignored_inputs(block) if block and written and written.shows_dynamic else None
        )

    def _in_call(self, name: str, expression: Expression) -> Expression:
        return self._parent._as_written(self._call_block, name, expression) if self._parent else expression

    def _as_written(self, block: Block | None, name: str, expression: Expression) -> Expression:
        if not block or name not in block.attributes or (self.files and self.files.has_overrides):
            return expression
        return refined(expression, expression_in(block.attributes[name].text))

    def _find(self, *type_and_labels: str) -> list[Block]:
        return self.files.find(*type_and_labels) if self.files else []

    @cached_property
    def _call_block(self) -> Block | None:
        return next(iter(self._parent._find("module", self._name)), None) if self._parent else None

    @property
    def _call_site(self) -> Span | None:
        """The nearest call in the user's own files."""
        if self._parent is None:
            return None
        return self._call_block.span if self._call_block and not self._parent.is_downloaded else self._parent._call_site


class ModuleInstance:
    def __init__(self, module: Module, parent: "ModuleInstance | None" = None, key: InstanceKey = None) -> None:
        self.module, self.parent, self.key = module, parent, key
        self.children: dict[str, dict[InstanceKey, ModuleInstance]] = {}
        self.resources: dict[str, dict[InstanceKey, str]] = {}
        """The full address of each instance, by its declaration and key."""
        self.variables: dict[str, Any] = {}
        """Only a root module's are in a plan."""

    def at(self, address: str) -> "ModuleInstance":
        """The instance with an address such as `module.pool["web"].module.disk`. It is added if it is new."""
        instance = self
        for name, key in module_steps(address):
            instances = instance.children.setdefault(name, {})
            if key not in instances:
                instances[key] = ModuleInstance(instance.module.child(name), instance, key)
            instance = instances[key]
        return instance
