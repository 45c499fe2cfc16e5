"""What every reader returns."""

from dataclasses import dataclass, field

from policypack.errors import InputError
from policypack.model import Resource, StackName


@dataclass
class Source:
    name: str
    resources: list[Resource] = field(default_factory=list)
    """The Spot resources alone."""
    stack: StackName | None = None
    """The stack that it describes, also when that has no Spot resource."""
    complete: bool = True
    """False when resources of the stack may be missing."""
    warnings: list[str] = field(default_factory=list)
    error: InputError | None = None
    """Why it could not be read, or not in full. The resources that were read are still checked."""
