"""Recovers the inputs that an author gave a Spot resource from the values in a plan or state.

Those values hold more than was written. An omitted input may be there as a zero (0, false or ""), as an unknown, or as
what Spot chose. Where that cannot be told from a written value, the input is unknown.
"""

from typing import Any, Literal, NamedTuple

import msgspec

from policypack.content.decoding import decode_base64
from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN
from policypack.model.span import Span
from policypack.provider.schema import InputSchema
from policypack.sources.terraform.arguments import Argument, arguments_of
from policypack.sources.terraform.documents import Expression
from policypack.sources.terraform.expressions import same_value
from policypack.sources.terraform.marks import Marked, mark_at, with_marks
from policypack.sources.terraform.matching import blocks_of
from policypack.sources.terraform.references import Scope
from policypack.sources.terraform.written import Written

Age = Literal["new", "changed", "kept", "stored", "old", "deleted"]
"""How a top-level value came about.

- `new`: it was planned from the configuration alone.
- `changed`: it was planned on top of the state, and differs from it.
- `kept`: the plan leaves it as it is in the state, so it may be Spot's choice, or be ignored.
- `stored`: it is from a state, which the configuration may have moved on from.
- `old`: it is from the state, and the plan changes it.
- `deleted`: it is from the state, and the provider deletes the resource by it. To the provider a zero is no value.
"""

_SINGLE_VALUES = (str, int, bool)
_FROM_STATE = ("kept", "stored", "old")


class _Place(NamedTuple):
    path: InputPath
    age: Age
    is_in_set: bool = False
    is_secret: bool = False
    """Whether a mark covers the whole set, although only some of its values may be secret."""

    def below(self, *parts: str | int) -> "_Place":
        return _Place((*self.path, *parts), self.age, self.is_in_set, self.is_secret)


class InputReader:
    """Reads one side of one resource. The inputs have Pulumi's names, and are ready for the decoder."""

    def __init__(self, scope: Scope, *, may_have_unknown_blocks: bool = False) -> None:
        """`may_have_unknown_blocks`: the plan has unknowns from which a dynamic block could be made."""
        self._scope, self._may_have_unknown_blocks = scope, may_have_unknown_blocks
        self.origins: dict[InputPath, Span] = {}
        self.maybe_omitted: list[InputPath] = []
        self.ignored: list[str] = []
        """The top-level numbers that the plan does not set back to what is written."""

    def read(
        self, marked: Marked, schema: InputSchema, written: Written | None, age: Age, before: dict[str, Any] | None
    ) -> dict[str, Any]:
        """Of a `changed` resource, the values that are the same in `before` are `kept`."""
        return self._block(marked, schema, written, _Place((), age), before)

    def _block(
        self,
        marked: Marked,
        schema: InputSchema,
        written: Written | None,
        place: _Place,
        before: dict[str, Any] | None = None,
    ) -> dict[str, Any]:
        values, unknown, sensitive = marked
        unknown = unknown if type(unknown) is dict else {}
        if True in unknown.values():
            values = values | {name: UNKNOWN for name, mark in unknown.items() if mark is True}
        arguments, attributes = arguments_of(schema), written.attributes if written else {}
        # In a new resource an omitted input is null. In a set it may be a zero, unless the item has other nulls.
        has_zeros = place.age != "new" or (place.is_in_set and None not in values.values())
        kept = place._replace(age="kept") if before is not None else place
        inputs = {}
        for name, value in values.items():
            if value is None or (type(value) is list and not value and name not in attributes):
                continue
            if not (argument := arguments.get(name)):
                continue  # An output, or an input of a newer provider. Terraform itself refuses a misspelt one.
            here = kept if before is not None and before.get(name) == value else place
            secret = sensitive.get(name) if type(sensitive) is dict else sensitive
            if argument.block:
                found = self._blocks(Marked(value, unknown.get(name), secret), name, argument, written, here)
            else:
                expression = attributes.get(name)
                is_zero = not value and (has_zeros or type(value) in (list, dict) or (value == "" and here.is_in_set))
                found = self._attribute(value, is_zero, argument, expression, written is not None, here)
                if found is not None:
                    secret = secret or (here.is_secret and not _is_constant(expression, value))
                    if secret or type(found) not in _SINGLE_VALUES:
                        found = with_marks(found, unknown.get(name), secret)
            if found is not None:
                inputs[argument.schema.key] = found
        if written and written.span:
            spans = written.attribute_spans.items()
            self.origins |= {(*place.path, arguments[n].schema.key): span for n, span in spans if n in arguments}
        return inputs

    def _blocks(self, marked: Marked, name: str, argument: Argument, parent: Written | None, place: _Place) -> Any:
        """All the blocks of one name. None if they were left out."""
        items, _, sensitive = marked
        place, own = place.below(argument.schema.key), parent.blocks.get(name, []) if parent else []
        if own and own[0].span:
            self.origins[place.path] = own[0].span
        is_filled_in = argument.is_computed and (items is UNKNOWN or place.age in _FROM_STATE)
        if parent and not own:
            if parent.shows_dynamic and (is_filled_in or place.age == "kept"):
                return None
            if is_filled_in and items is UNKNOWN and not self._may_have_unknown_blocks:
                return None
        if is_filled_in and not own:
            self.maybe_omitted.append(place.path)
            return with_marks(UNKNOWN, None, sensitive is True)
        if type(items) is not list:
            return with_marks(UNKNOWN, None, sensitive is True)
        if sensitive is True and argument.is_set and any(map(_has_expression, own)):
            return self._items(marked._replace(sensitive=None), name, argument, parent, place._replace(is_secret=True))
        found = self._items(marked, name, argument, parent, place)
        return TERRAFORM.write_secret(found) if sensitive is True else found

    def _items(self, marked: Marked, name: str, argument: Argument, parent: Written | None, place: _Place) -> Any:
        """A list, or the one block of an input that Pulumi has as a single block."""
        (items, unknown, sensitive), schema = marked, argument.block or argument.schema
        if parent and name in parent.blocks and (parent.span or place.is_secret or not _are_plain(items, schema)):
            blocks = blocks_of(items, parent, name, argument)
        else:
            blocks = [None] * len(items)
        place, is_single = place._replace(is_in_set=True) if argument.is_set else place, argument.schema is schema
        found = []
        for index, (item, block) in enumerate(zip(items, blocks, strict=True)):
            here = place if is_single else place.below(index)
            marks, secret = mark_at(unknown, index), mark_at(sensitive, index) if sensitive is not True else None
            if block and block.span:
                self.origins[here.path] = block.span
            inner = Marked(item if type(item) is dict else {}, marks, None if secret is True else secret)
            value = UNKNOWN if marks is True else self._block(inner, schema, block, here)
            found.append(with_marks(value, None, secret is True))
        return found[0] if is_single and found else found

    def _attribute(
        self,
        value: Any,
        is_zero: bool,
        argument: Argument,
        expression: Expression | None,
        is_in_view: bool,
        place: _Place,
    ) -> Any:
        """None if it was left out.

        `is_zero`: an omitted input could have this value. `is_in_view`: it is known what is written in the block.
        """
        if place.age == "deleted":
            return None if is_zero and argument.default is not True else value
        is_filled_in = argument.is_computed and (value is UNKNOWN or place.age in _FROM_STATE)
        if expression is None and is_in_view:
            is_left_over = place.age == "kept" or (argument.is_computed and place.age == "changed" and bool(place.path))
            return None if is_zero or is_filled_in or is_left_over else value
        constant = expression.constant_value if expression else msgspec.UNSET
        if is_zero or is_filled_in:
            given = self._given(expression) if expression else UNKNOWN
            if given is None:
                return None
            if place.age == "kept" and _are_other_numbers(given, value):
                if argument.is_computed and not place.path:
                    self.ignored.append(argument.schema.key)
                if constant is not msgspec.UNSET:  # A variable's value is not taken, as it may be a secret.
                    return constant
            is_written = same_value(given, value) or (place.age == "old" and expression is not None)
            if is_zero and not is_written and not _rules_out_omission(argument, value, place):
                return self._unclear_zero(value, argument, place)
        if type(value) is str and value != constant:
            return _as_written(value, constant, argument)
        return value

    def _given(self, expression: Expression) -> Any:
        """Code often turns a variable's 0 into null, but nearly always passes a false on as it is."""
        is_false = (
            not self._scope.instance.module.has_code and self._scope.value_of(expression, may_guess=True) is False
        )
        return False if is_false else self._scope.value_of(expression)

    def _unclear_zero(self, zero: Any, argument: Argument, place: _Place) -> Any:
        """Most zeros mean the same as no value, and so need no doubt."""
        if type(zero) in (str, list, dict) or (type(zero) is int and zero in argument.schema.unset):
            return None
        if same_value(argument.default, zero):
            return zero
        self.maybe_omitted.append((*place.path, argument.schema.key))
        return UNKNOWN


def _are_other_numbers(given: Any, value: Any) -> bool:
    """Then the input is ignored, and the plan keeps what Spot chose or what the provider read back."""
    return type(given) is int and type(value) is int and given != value


def _rules_out_omission(argument: Argument, zero: Any, place: _Place) -> bool:
    """A plan has the default for an omitted input that has one. A state has whatever the provider read back."""
    is_planned = place.age not in ("stored", "old")
    return is_planned and argument.default is not None and not same_value(argument.default, zero)


def _as_written(text: str, constant: Any, argument: Argument) -> str:
    """The provider turns scripts into base64, and a few other inputs into upper case."""
    if isinstance(constant, str) and text == constant.upper():
        return constant
    if argument.is_script and (data := decode_base64(text)):
        try:
            script = data.decode()
        except UnicodeDecodeError:
            return text
        return script if decode_base64(script) is None else text
    return text


def _is_constant(expression: Expression | None, value: Any) -> bool:
    return expression is not None and same_value(expression.constant_value, value)


def _has_expression(block: Written) -> bool:
    """Whether something in it can be the secret."""
    return (
        block.is_dynamic
        or any(each.constant_value is msgspec.UNSET for each in block.attributes.values())
        or any(_has_expression(inner) for blocks in block.blocks.values() for inner in blocks)
    )


def _are_plain(items: list[Any], schema: InputSchema) -> bool:
    """Whether they are all like tags, which read the same whatever was written."""
    size = len(schema.children)
    return size <= 3 and all(
        type(item) is dict and len(item) == size and all(type(value) is str and value for value in item.values())
        for item in items
    )
