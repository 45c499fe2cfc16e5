"""Checks that an EKS cluster admits the role of Ocean's nodes."""

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.aws_roles import node_roles
from policypack.checks.relations.cluster_names import linked_clusters
from policypack.checks.relations.nodes import cluster_of, problem, reaches_nodes, setting
from policypack.content.boot.reading import eks_cluster_name
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.schema import readable_type
from policypack.view.field import Field
from policypack.view.neighbours import name_of, with_name
from policypack.view.relations import related
from policypack.view.stack import Stack


@check("admitted_as_node", reads=TEXT, needs_neighbours=True)
def admitted_as_node(field: Field, *, stack: Stack) -> Problem | None:
    """If this instance profile's role has an access entry on the nodes' EKS cluster, it is an entry for EC2 nodes."""
    for role in node_roles(stack, field):
        cluster, name = joined_cluster(stack, field.resource)
        kinds = [Field.root(each)["type"] for each in _entries(stack, role) if _is_on(stack, each, cluster, name)]
        if kinds and not any(kind.text.upper().startswith("EC2") for kind in kinds):
            message = "{path} leads to the role {role.name}, whose access entry {kind.name} does not make it a node: "
            message += '{kind.path} is {kind}. Set it to "EC2_LINUX", or "EC2_WINDOWS".'
            return problem(field, message, role=role, kind=kinds[0])
    return None


@check("has_access_entry", reads=TEXT, needs_neighbours=True)
def has_access_entry(field: Field, *, stack: Stack) -> Problem | None:
    """On an EKS cluster in API mode, this instance profile's role has an access entry or a managed node group."""
    if not stack.has(readable_type("aws-eks-cluster").token) or not reaches_nodes(stack, field):
        return None
    cluster, _ = joined_cluster(stack, field.resource)
    if cluster is None or (mode := Field.root(cluster)["accessConfig"]["authenticationMode"]).raw != "API":
        return None
    roles, has_aws_auth = node_roles(stack, field), stack.index(_has_aws_auth)
    if roles:
        is_admitted = stack.about(roles[0], _may_have_entry)
    else:  # The role is in another stack, and its entry may be there too, unless this stack tries to admit it.
        is_admitted = not has_aws_auth or any(map(stack.of_type, ("aws-eks-access-entry", "aws-eks-node-group")))
    if is_admitted:
        return None
    message = "{path} leads to a role with no access entry in this stack, and {mode.name} admits nodes only by those"
    message += ": in API mode it ignores aws-auth." if has_aws_auth else "."
    return problem(field, message + ' Add an entry of the type "EC2_LINUX".', mode=mode)


def joined_cluster(stack: Stack, resource: Resource) -> tuple[Resource | None, str | None]:
    """The EKS cluster that an Ocean cluster's or launch spec's nodes join, and its name, as far as each is shown."""
    owner, user_data = cluster_of(stack, resource), setting(stack, resource, "userData")
    if user_data is None:
        return None, None
    if name := eks_cluster_name(user_data.raw) if type(user_data.raw) is str else None:
        clusters = with_name(stack, readable_type("aws-eks-cluster").token, name)
    if not name or len(clusters) != 1:
        linked = linked_clusters(stack, user_data, "eksCluster")
        clusters = linked or (related(stack, owner, "eksCluster").found if owner else [])
        clusters = [each for each in clusters if not name or name_of(each).raw in (None, UNKNOWN, name)]
    return clusters[0] if len(clusters) == 1 else None, name


def _entries(stack: Stack, role: Resource) -> list[Resource]:
    return related(stack, role, "accessEntries").found


def _is_on(stack: Stack, entry: Resource, cluster: Resource | None, name: str | None) -> bool:
    if cluster and (found := related(stack, entry, "eksCluster").found):
        return found[0] is cluster
    return name is not None and entry.inputs.get("clusterName") == name


def _may_have_entry(stack: Stack, role: Resource) -> bool:
    """EKS makes the entry for the role of a managed node group."""
    links = [related(stack, role, name) for name in ("accessEntries", "nodeGroups")]
    if any(found or may_have_more for found, may_have_more in links):
        return True
    return type(name_of(role).raw) is not str and stack.index(_has_entry_for_other_role)


def _has_entry_for_other_role(stack: Stack) -> bool:
    """An ARN that is written out may be that of a role whose name is not shown."""
    entries = (each for each in stack.of_type("aws-eks-access-entry") if not related(stack, each, "role").found)
    return any(each.inputs.get("type") is UNKNOWN or "EC2" in each.inputs.get("type", "") for each in entries)


def _has_aws_auth(stack: Stack) -> bool:
    return any(
        Field.root(each)["metadata"]["name"].raw == "aws-auth" for each in stack.of_type("kubernetes-config-map")
    )
