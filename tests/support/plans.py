"""Builds what `terraform show -json` prints, from inputs that are written as in a rule's examples.

It follows real plans: blocks are lists, sets are sorted, defaults are filled in and scripts become base64. An omitted
input is null, unknown if it is computed, "" if it is a text in a set, and a zero once the resource is live.
"""

import base64
import json
import re
from functools import cache
from typing import NamedTuple

from policypack.content.decoding import decode_base64
from policypack.provider.behaviour import behaviour_of
from policypack.provider.neighbours import neighbour_type, neighbour_types
from policypack.provider.schema import EACH, path_parts, readable_type, terraform_path
from policypack.provider.snapshot import PROVIDER_TYPE, snapshot
from policypack.provider.terraform_names import terraform_type

_ZEROS = {"string": "", "integer": 0, "number": 0, "boolean": False, "list": [], "map": {}}
_UNKNOWN = "$unknown"


class Ref(NamedTuple):
    """An expression that names something, and what it comes to."""

    text: str
    value: object = _UNKNOWN


class Planned(NamedTuple):
    change: dict
    config: dict


def resource(type_name, name, inputs, *, live=False, id=None, old=None, actions=None):
    """With `old`, the inputs that it was deployed with, it is an update."""
    schema = readable_type(type_name).root
    kind = type_in_terraform(type_name)
    actions = actions or (["update"] if old is not None else ["no-op"] if live else ["create"])
    is_new, deployed = "create" in actions, {"id": id or name}
    after, unknown, sensitive = _values(inputs, schema, is_new=is_new)
    before, _, was_sensitive = _values(inputs if old is None else old, schema, is_new=False)
    change = {
        "actions": actions,
        "before": None if actions == ["create"] else before | deployed,
        "after": None if actions in (["delete"], ["forget"]) else after if is_new else after | deployed,
        "after_unknown": unknown | {"id": True} if is_new else unknown if "true" in json.dumps(unknown) else {},
        "before_sensitive": actions != ["create"] and was_sensitive,
        "after_sensitive": sensitive,
    }
    head = {"address": f"{kind}.{name}", "mode": "managed", "type": kind, "name": name}
    return Planned(head | {"change": change}, head | {"expressions": expressions(inputs, schema)})


def plan(*resources, variables=None, provider=None, **more):
    """`provider` has the inputs of the provider block."""
    spotinst = {"name": "spotinst", "full_name": "example.com/spotinst/spotinst"}
    if provider:
        spotinst["expressions"] = expressions(provider, readable_type(PROVIDER_TYPE).root)
    root = {
        "resources": [each.config for each in resources if each.config],
        "variables": {name: {} for name in variables or ()},
    }
    return {
        "format_version": "1.2",
        "terraform_version": "1.11.4",
        "variables": {name: {"value": value} for name, value in (variables or {}).items()},
        "resource_changes": [each.change for each in resources if each.change],
        "configuration": {"provider_config": {"spotinst": spotinst}, "root_module": root},
        "complete": True,
        "errored": False,
    } | more


def state(*resources):
    """Of resources that are live."""
    stored = [
        {key: each.change[key] for key in ("address", "mode", "type", "name")}
        | {"values": each.change["change"]["before"], "sensitive_values": each.change["change"]["before_sensitive"]}
        for each in resources
    ]
    return {"format_version": "1.0", "terraform_version": "1.11.4", "values": {"root_module": {"resources": stored}}}


def type_in_terraform(type_name):
    neighbour = neighbour_type(type_name)
    return neighbour.terraform[0] if neighbour else terraform_type(readable_type(type_name).token).type


def declaration(type_name, name, inputs, ignore_changes=()):
    """The resource's block in a .tf file."""
    schema = readable_type(type_name).root
    ignored = (
        "all" if "*" in ignore_changes else f"[{', '.join(_name(schema.children[key]) for key in ignore_changes)}]"
    )
    lifecycle = f"  lifecycle {{\n    ignore_changes = {ignored}\n  }}\n" if ignore_changes else ""
    return f'resource "{type_in_terraform(type_name)}" "{name}" {{\n{hcl(inputs, schema)}{lifecycle}}}\n'


def words_of_pulumi(text):
    """The tool's name, and the names of inputs in camel case. Quoted values and placeholders do not count."""
    words = re.findall(r"\w+", re.sub(r'"[^"]*"|\{[^{} ]*\}', "", text))
    return [word for word in words if word.lower() == "pulumi" or word in _camel_case_inputs()]


@cache
def _camel_case_inputs():
    tokens = [*snapshot().types, *(each.token for each in neighbour_types().values())]
    keys = {schema.key for token in tokens for schema in readable_type(token).schemas.values()}
    return {key for key in keys if key != key.lower()} | {"ignoreChanges", "retainOnDelete", "deleteBeforeReplace"}


def expressions(inputs, schema):
    found = {}
    for key, value in inputs.items():
        if block := _block_of(schema.children[key]):
            if (items := _items(value)) and items != _UNKNOWN:  # Only a dynamic block can be unknown.
                found[_name(schema.children[key])] = [
                    expressions(_items(each)[0], block) for each in items if each != _UNKNOWN
                ]
        elif references := _references(value):
            found[_name(schema.children[key])] = {"references": references}
        else:
            found[_name(schema.children[key])] = {"constant_value": value}
    return found


def hcl(inputs, schema, indent="  "):
    """The body of a block."""
    lines = []
    for key, value in inputs.items():
        name, block = _name(schema.children[key]), _block_of(schema.children[key])
        if block and _items(value) == _UNKNOWN:
            lines.append(
                f'{indent}dynamic "{name}" {{\n{indent}  for_each = local.later\n{indent}  content {{}}\n{indent}}}\n'
            )
        elif block:
            lines += (
                f"{indent}{name} {{\n{hcl(_items(each)[0], block, indent + '  ')}{indent}}}\n" for each in _items(value)
            )
        else:
            lines.append(f"{indent}{name} = {_hcl_value(value)}\n")
    return "".join(lines)


def _hcl_value(value):
    if isinstance(value, Ref):
        return value.text
    if isinstance(value, list):
        return f"[{', '.join(map(_hcl_value, value))}]"
    return "local.later" if _references(value) else json.dumps(value).replace("${", "$${").replace("%{", "%%{")


def _values(inputs, schema, *, is_new, is_in_set=False):
    table, defaults = (
        terraform_type(schema.token),
        {} if neighbour_type(schema.token) else behaviour_of(schema.token).defaults,
    )
    values, unknown, sensitive = {}, {}, {}
    for key, child in schema.children.items():
        name, given = _name(child), inputs.get(key)
        is_computed = is_new and child.path in table.computed
        if _block_of(child):
            is_set = child.path in table.sets
            marked = _blocks(given, _block_of(child), is_set, is_in_set=is_in_set or is_set, is_new=is_new)
            marked = (None, True, False) if is_computed and not _items(given) else marked
        else:
            marked = _attribute(given, child.kind)
            if marked[0] is None and not marked[1]:
                is_zero = (not is_new or (is_in_set and child.kind == "string")) and not neighbour_type(schema.token)
                is_zero &= not (child.path in table.computed and child.key == "desiredCapacity")  # Spot chooses that.
                default = defaults.get(child.path, _ZEROS[child.kind] if is_zero else None)
                marked = (None, True, False) if is_computed else _attribute(default, child.kind)
            if child.path in table.scripts and marked[0] and decode_base64(marked[0]) is None:
                marked = (base64.b64encode(marked[0].encode()).decode(), *marked[1:])
        if marked[1] is not True:
            values[name] = marked[0]
        for marks, mark in zip((unknown, sensitive), marked[1:], strict=True):
            marks |= {} if mark is False else {name: mark}
    return values, unknown, sensitive


def _blocks(given, schema, is_set, **options):
    is_secret = _is_secret(given)
    if _items(given) == _UNKNOWN or _UNKNOWN in _items(given):
        return None, True, is_secret
    items = [_values(_items(each)[0], schema, **options) for each in _items(given)]
    if is_set:
        items = sorted({json.dumps(each): each for each in items}.values(), key=json.dumps)
    is_secret = (
        is_secret
        or any(map(_is_secret, _items(given)))
        or (is_set and any("true" in json.dumps(each[2]) for each in items))
    )
    return [each[0] for each in items], [each[1] for each in items], is_secret or [each[2] for each in items]


def _attribute(given, kind):
    if _is_secret(given):
        return *_attribute(given["$secret"], kind)[:2], True
    if isinstance(given, Ref):
        return _attribute(given.value, kind)
    if given == _UNKNOWN:
        return None, True, False
    if isinstance(given, list):
        return tuple(map(list, zip(*(_attribute(each, None) for each in given), strict=True))) or ([], [], [])
    if isinstance(given, dict):
        parts = {key: _attribute(each, "string") for key, each in given.items()}
        values = {key: each[0] for key, each in parts.items() if not each[1]}
        return values, *({key: True for key, each in parts.items() if each[at]} for at in (1, 2))
    return json.dumps(given) if kind == "string" and not isinstance(given, str | None) else given, False, False


def _references(value):
    if isinstance(value, Ref):
        return [value.text]
    if _is_secret(value) or value == _UNKNOWN:
        return ["local.later"]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [each for part in parts for each in _references(part)]


def _items(blocks):
    if _is_secret(blocks):
        return _items(blocks["$secret"])
    return [blocks] if isinstance(blocks, dict) else blocks or []


def _is_secret(value):
    return isinstance(value, dict) and "$secret" in value


def _block_of(schema):
    item = schema.children.get(EACH, schema)
    return item if item.kind == "object" else None


def _name(schema):
    return terraform_path(schema.token, tuple(0 if key == EACH else key for key in path_parts(schema.path)))[-1]
