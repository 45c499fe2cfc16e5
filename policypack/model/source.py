"""What every reader returns."""

import msgspec

from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.support.errors import InputError


class Source(msgspec.Struct):
    name: str
    resources: list[Resource] = []
    """The Spot resources alone."""
    stack: StackName | None = None
    """The stack that it describes, also when that has no Spot resource."""
    complete: bool = True
    """False when resources of the stack may be missing."""
    warnings: list[str] = []
    error: InputError | None = None
    """Why it could not be read, or not in full. The resources that were read are still checked."""
