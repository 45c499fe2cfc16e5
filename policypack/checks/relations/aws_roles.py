"""Checks on the instance profile and role of AWS nodes."""

import re
from collections.abc import Iterator

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.nodes import followed, in_use, problem, reaches_nodes
from policypack.content.iam_policy import allowing, may_be_for
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.schema import readable_type
from policypack.view.field import Field
from policypack.view.neighbours import name_of, with_name
from policypack.view.relations import related
from policypack.view.stack import Stack

_AWS_MANAGED = re.compile(r"arn:[\w-]+:iam::aws:policy/(?:.*/)?(.*)")


@check("not_a_role", reads=TEXT, needs_neighbours=True)
def not_a_role(field: Field, *, stack: Stack, doubtful: bool = False) -> Problem | None:
    """This instance profile input does not hold a role of this stack whose profile has another name.

    With `doubtful`, it fails instead where a profile with the role's name may exist elsewhere.
    """
    role = _role_given(stack, field)
    if role is None or in_use(stack, field, "instanceProfile").found or not reaches_nodes(stack, field):
        return None
    profiles, may_have_more = related(stack, role, "instanceProfiles")
    own_name, names = name_of(role).raw, [name_of(profile).raw for profile in profiles]
    if may_have_more or UNKNOWN in names or (own_name is UNKNOWN and any(names)):
        return None
    if type(own_name) is str and with_name(stack, readable_type("aws-instance-profile").token, own_name):
        return None
    # An unknown may be the role's name with more text around it.
    may_be_built = field.raw is UNKNOWN and any(name and (own_name or role.name) in name for name in names)
    if doubtful == (bool(profiles) and not may_be_built):
        return None
    start = "{path} is the role {role.name}, not an instance profile. "
    if not profiles:
        return problem(field, start + "Make an instance profile for the role, and pass that.", role=role)
    return problem(field, start + "Pass the profile {profile.name}.", role=role, profile=profiles[0])


@check("role_trusts_ec2", reads=TEXT, needs_neighbours=True)
def role_trusts_ec2(field: Field, *, stack: Stack) -> Problem | None:
    """The trust policy of this instance profile's role lets EC2 assume it."""
    for role in node_roles(stack, field):
        if not stack.about(role, _trusts_ec2):
            message = "{path} leads to the role {trust.name}, which EC2 may not assume, so nodes get no credentials. "
            message += "Allow ec2.amazonaws.com in its {trust.path}."
            return problem(field, message, trust=Field.root(role)["assumeRolePolicy"])
    return None


@check("role_may", reads=TEXT, needs_neighbours=True)
def role_may(field: Field, *, action: str, managed: re.Pattern[str], stack: Stack) -> Problem | None:
    """A policy of this instance profile's role may allow `action`.

    One of AWS's own policies counts if its name matches `managed`. So does any policy that cannot be read.
    """
    for role in node_roles(stack, field):
        if not stack.about(role, _may, action, managed):
            message = "{path} leads to the role {role.name}, and none of its policies in this stack allows {action}."
            return problem(field, message, role=role)
    return None


def node_roles(stack: Stack, field: Field) -> list[Resource]:
    return followed(stack, in_use(stack, field, "instanceProfile").found, "role")


def _role_given(stack: Stack, field: Field) -> Resource | None:
    token = readable_type("aws-role").token
    if field.raw is not UNKNOWN:
        return next(iter(with_name(stack, token, field.text)), None)
    key = str(field.key)
    is_only_source = len((field.resource.dependencies or {}).get(key, ())) == 1
    return next(iter(stack.referenced(field.resource, key, token)), None) if is_only_source else None


def _trusts_ec2(_: Stack, role: Resource) -> bool:
    statements = allowing(Field.root(role)["assumeRolePolicy"].text, "sts:AssumeRole")
    return statements is None or any(may_be_for(each, "Service", "ec2.") for each in statements)


def _may(stack: Stack, role: Resource, action: str, managed: re.Pattern[str]) -> bool:
    inline, attachments = related(stack, role, "rolePolicies"), related(stack, role, "attachments")
    if inline.may_have_more or attachments.may_have_more:
        return True
    documents = [
        each["policy"] for each in (*Field.root(role)["inlinePolicies"].items(), *map(Field.root, inline.found))
    ]
    for holder in (role, *attachments.found):
        names = [type(arn.raw) is str and _AWS_MANAGED.fullmatch(arn.raw) for arn in _policy_arns(holder)]
        own_policies = related(stack, holder, "policies").found
        if any(name and managed.search(name[1]) for name in names) or sum(not n for n in names) > len(own_policies):
            return True
        documents += (Field.root(policy)["policy"] for policy in own_policies)
    return any(each.raw is UNKNOWN or (each.raw and allowing(each.raw, action) != []) for each in documents)


def _policy_arns(holder: Resource) -> Iterator[Field]:
    root = Field.root(holder)
    for key in ("managedPolicyArns", "policyArns", "policyArn"):
        if holder.inputs.get(key):
            yield from [root[key]] if key == "policyArn" else root[key].items()
            if key != "policyArn" and root[key].raw is UNKNOWN:
                yield root[key]  # A whole list may hold more than the one policy that it was computed from.
