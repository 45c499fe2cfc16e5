"""What differs between the tools that can declare a Spot resource. `dialects/` has one subclass for each tool."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from policypack.model.identity import ResourceId, StackName
from policypack.model.input_path import InputPath


class Dialect(ABC):
    unknown_texts: frozenset[str]
    """The texts that stand for a value that is not known."""
    masked_text: str | None
    """The one of those that stands for a secret, if the source masks secrets."""
    wrapper_key: str
    """A mapping with this key is not a block. It wraps a value, such as a secret."""
    terms: Mapping[str, str]
    """The tool's own words for each `{term:NAME}` in a message."""

    @abstractmethod
    def unwrap(self, wrapper: dict[str, Any]) -> tuple[Any, bool]:
        """The wrapped value, which may be UNKNOWN, and whether it is secret."""

    @abstractmethod
    def is_bookkeeping(self, key: str, *, in_map: bool) -> bool:
        """Whether the tool itself added this key to a block, or to a map, whose keys users choose."""

    @abstractmethod
    def is_generated_name(self, value: str, identity: ResourceId) -> bool:
        """Whether the tool made this `name` input up, because the program gave none."""

    @abstractmethod
    def write_unknown(self) -> Any: ...

    @abstractmethod
    def write_secret(self, value: Any) -> Any: ...

    @abstractmethod
    def identify(self, stack: StackName, token: str, name: str) -> ResourceId:
        """The identity of a resource that has no parent."""

    @abstractmethod
    def type_name(self, token: str) -> str:
        """The full name of a resource type."""

    @abstractmethod
    def path_text(self, token: str, path: InputPath) -> str:
        """The path of an input, as the tool's users write it."""

    @abstractmethod
    def input_name(self, name: str) -> str:
        """The tool's spelling of an `{input:NAME}` in a message."""
