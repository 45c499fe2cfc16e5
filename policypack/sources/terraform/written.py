"""What the author wrote in a block, from the plan's `configuration` and from the .tf file where there is one.

`configuration` leaves out dynamic blocks, `lifecycle` and lines. The file has them, but may be newer than the plan.
"""

import re
from collections import Counter

import msgspec

from policypack.model.span import Span
from policypack.sources.terraform.documents import Expression, decode_expressions
from policypack.sources.terraform.expressions import expression_in, refined, same_value
from policypack.sources.terraform.hcl import Block

_META_ARGUMENTS = frozenset({"count", "for_each", "provider", "depends_on", "alias", "version"})
_META_BLOCKS = frozenset({"lifecycle", "provisioner", "connection"})
_COMMENT = re.compile(r"(?:#|//).*|/\*(?s:.*?)\*/")
_WHOLE_INPUT = re.compile(r'[\[,]\s*"?(\w+)"?\s*(?=[,\]])')


class Written(msgspec.Struct, gc=False):
    attributes: dict[str, Expression] = {}
    blocks: "dict[str, list[Written]]" = {}
    """In the order in which they are written."""
    shows_dynamic: bool = False
    """Whether `blocks` has the dynamic ones too. Otherwise a block that it lacks may still be written."""
    is_dynamic: bool = False
    span: Span | None = None
    attribute_spans: dict[str, Span] = {}

    def references(self) -> dict[str, list[Expression]]:
        """The expressions that refer to something, under the name of each attribute and block."""
        found = {name: [each] for name, each in self.attributes.items() if each.references}
        for name, blocks in self.blocks.items():
            if inner := [each for block in blocks for group in block.references().values() for each in group]:
                found[name] = inner
        return found


def written_in(expressions: msgspec.Raw | None, block: Block | None, *, is_whole: bool = True) -> Written | None:
    """`expressions` is None for a state. `is_whole` is false if another file may override the block."""
    in_file = _from_file(block, is_top=True) if block else None
    is_reliable = block is not None and is_whole and not block.has_error
    if expressions is None:
        return in_file if is_reliable else None
    in_plan = _from_plan(expressions)
    if in_file:
        _complete(in_plan, in_file, is_reliable=is_reliable and _agree(in_plan, in_file))
    return in_plan


def ignored_inputs(block: Block) -> list[str]:
    """The top-level inputs that `lifecycle.ignore_changes` lists as a whole, or "*" for all."""
    lifecycle = block.first("lifecycle")
    text = _COMMENT.sub("", lifecycle.text_of("ignore_changes")) if lifecycle else ""
    return ["*"] if text.strip() == "all" else _WHOLE_INPUT.findall(re.sub(r"(?<=\w)\[[^\]]*\]", ".", text))


def _from_plan(expressions: msgspec.Raw) -> Written:
    written = Written()
    for name, each in (decode_expressions(expressions) or {}).items():
        if isinstance(each, list):
            written.blocks[name] = list(map(_from_plan, each))
        else:
            written.attributes[name] = each
    return written


def _from_file(block: Block, *, is_top: bool = False) -> Written:
    written = Written(shows_dynamic=True, span=block.span)
    for name, attribute in block.attributes.items():
        if not (is_top and name in _META_ARGUMENTS):
            written.attributes[name], written.attribute_spans[name] = expression_in(attribute.text), attribute.span
    for inner in block.blocks:
        if inner.type == "dynamic" and inner.labels:
            content = _from_file(inner.first("content") or inner)
            content.is_dynamic, content.span = True, inner.span
            written.blocks.setdefault(inner.labels[0], []).append(content)
        elif not (is_top and inner.type in _META_BLOCKS):
            written.blocks.setdefault(inner.type, []).append(_from_file(inner))
    return written


def _static(written: Written, name: str) -> list[Written]:
    return [block for block in written.blocks.get(name, ()) if not block.is_dynamic]


def _agree(in_plan: Written, in_file: Written) -> bool:
    """Whether the plan can have been made from this text."""
    counts = [Counter({name: len(_static(each, name)) for name in each.blocks}) for each in (in_plan, in_file)]
    return (
        in_plan.attributes.keys() == in_file.attributes.keys()
        and counts[0] == counts[1]
        and all(
            each.constant_value is msgspec.UNSET
            or same_value(each.constant_value, in_plan.attributes[name].constant_value)
            for name, each in in_file.attributes.items()
        )
        and all(all(map(_agree, blocks, _static(in_file, name))) for name, blocks in in_plan.blocks.items())
    )


def _complete(in_plan: Written, in_file: Written, *, is_reliable: bool) -> None:
    """A file that is not reliable gives only lines."""
    in_plan.span, in_plan.attribute_spans, in_plan.shows_dynamic = in_file.span, in_file.attribute_spans, is_reliable
    for name, blocks in in_plan.blocks.items():
        for pair in zip(blocks, _static(in_file, name), strict=False):
            _complete(*pair, is_reliable=is_reliable)
    if not is_reliable:
        return
    for name, expression in in_plan.attributes.items():
        in_plan.attributes[name] = refined(expression, in_file.attributes[name])
    for name, blocks in in_file.blocks.items():
        static = iter(in_plan.blocks.get(name, ()))
        in_plan.blocks[name] = [block if block.is_dynamic else next(static) for block in blocks]
