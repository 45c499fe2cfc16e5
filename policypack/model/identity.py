"""Says which stack or resource is meant. Each source fills these in, so nothing else has to parse an address."""

from typing import NamedTuple

TERRAFORM_SCHEME = "terraform:"


class StackName(NamedTuple):
    organization: str | None = None
    project: str | None = None
    stack: str | None = None

    @staticmethod
    def parse(written: str) -> "StackName":
        parts = written.split("/")
        if len(parts) > 3 or not all(parts):
            raise ValueError("write STACK, PROJECT/STACK or ORG/PROJECT/STACK")
        return StackName(*[None] * (3 - len(parts)), *parts)

    def __str__(self) -> str:
        return "/".join(part for part in self if part)


class ResourceId(NamedTuple):
    address: str
    """Unique within the stack. In Pulumi it is the URN. Baselines and the JSON report call it `urn`."""
    type: str
    name: str
    stack: StackName

    @property
    def is_terraform(self) -> bool:
        return self.address.startswith(TERRAFORM_SCHEME)

    @property
    def address_without_stack(self) -> str:
        """The address that it has when its program is checked with no stack."""
        start, separator, rest = self.address.partition("::")
        return f"{start.removesuffix(self.stack.stack)}{separator}{rest}" if self.stack.stack else self.address

    def at_address(self, address: str) -> "ResourceId | None":
        """This resource under an earlier address. None for one in another stack, whose exemptions are not its own."""
        start, _, rest = self.address.partition("::")
        prefix = f"{start}::{rest.partition('::')[0]}::"
        if not address.startswith(prefix):
            return None
        name = address.removeprefix(prefix)
        return self._replace(address=address, name=name if self.is_terraform else name.partition("::")[2])
