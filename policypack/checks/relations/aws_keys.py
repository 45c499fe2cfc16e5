"""Checks on the KMS keys that encrypt the volumes of AWS nodes."""

from policypack.checks.registry import Problem, check
from policypack.checks.relations.nodes import followed, in_use, problem
from policypack.content.iam_policy import allowing, may_be_for
from policypack.model.resource import UNKNOWN, Resource
from policypack.view.field import Field, known
from policypack.view.relations import related
from policypack.view.stack import Stack

_SPOT_ROLE = "AWSServiceRoleForEC2Spot"
_FIT_FOR_EBS = {"customerMasterKeySpec": "SYMMETRIC_DEFAULT", "keyUsage": "ENCRYPT_DECRYPT", "isEnabled": True}


@check("keys_fit_ebs", needs_neighbours=True)
def keys_fit_ebs(field: Field, *, stack: Stack) -> Problem | None:
    """Each KMS key of these volumes is an enabled, symmetric encryption key."""
    for fact in known(Field.root(key)[name] for key in _keys(stack, field) for name in _FIT_FOR_EBS):
        if fact.value not in (None, _FIT_FOR_EBS[str(fact.key)]):
            message = "{path} uses the key {fact.name}, whose {fact.path} is {fact}. Use an enabled, symmetric key."
            return problem(field, message, fact=fact)
    return None


@check("keys_admit_spot", needs_neighbours=True)
def keys_admit_spot(field: Field, *, stack: Stack) -> Problem | None:
    """The policy or a grant of each KMS key of these volumes may let AWSServiceRoleForEC2Spot use it."""
    for key in _keys(stack, field):
        if not stack.about(key, _may_admit_spot):
            message = f"{{path}} uses the key {{key.name}}, and neither its policy nor a grant names {_SPOT_ROLE}, "
            return problem(field, message + "so spot instances cannot start. Add that role as a user.", key=key)
    return None


def _keys(stack: Stack, field: Field) -> list[Resource]:
    return [*in_use(stack, field, "keys").found, *followed(stack, in_use(stack, field, "keyAliases").found, "key")]


def _may_admit_spot(stack: Stack, key: Resource) -> bool:
    grants, policies = related(stack, key, "grants"), related(stack, key, "keyPolicies")
    grantees = [grant.inputs.get("granteePrincipal", "") for grant in grants.found]
    documents = [each.inputs.get("policy") for each in (key, *policies.found)]
    if grants.may_have_more or policies.may_have_more or UNKNOWN in (*grantees, *documents):
        return True
    for document in filter(None, documents):
        statements = allowing(document, "kms:Decrypt")
        if statements is None or any(may_be_for(each, "AWS", _SPOT_ROLE) for each in statements):
            return True
    return any(_SPOT_ROLE in grantee for grantee in grantees)
