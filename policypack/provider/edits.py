"""Tells which inputs of a changed resource the provider sees as edited."""

import base64
import re
from collections.abc import Iterable
from typing import Any

from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN, Change, Resource
from policypack.provider.changes import change_table
from policypack.provider.decode import AUTO_NAME_SUFFIX
from policypack.provider.schema import EACH, InputSchema, require_type

Answer = bool | None
"""None: a value is unknown, so there is no telling."""

# The provider takes these as text or as base64, and compares them as base64.
_SCRIPTS = ("userData", "customData", "shutdownScript", "startupScript")
_OPTION_PART = re.compile(r'\["([^"]*)"\]|([^.\[\]]+)')


class Edits:
    def __init__(self, resource: Resource, change: Change) -> None:
        self._new, self._change = resource, change
        self._table, self._schema = change_table(resource.type), require_type(resource.type).root
        self._ignored = list(map(option_parts, resource.ignore_changes or ()))
        self._has_pending_value = False
        """Whether the last comparison met an unknown that is no secret."""

    def answers(self) -> dict[str, Answer]:
        """Each top-level input that is edited or may be, in the order of their names."""
        keys = sorted({*self._new.inputs, *self._change.old.inputs, *(self._change.edited_inputs or ())})
        answers = ((key, self.is_edited((key,))) for key in keys if key in self._schema.children)
        return {key: answer for key, answer in answers if answer is not False}

    def is_edited(self, path: InputPath) -> Answer:
        """A `[]` in the path stands for all the items of a list together."""
        key, change = str(path[0]), self._change
        old, new = change.old.inputs.get(key), self._new.inputs.get(key)
        is_listed = None if change.edited_inputs is None else key in change.edited_inputs
        if is_listed is False or self._keeps_deployed_value(key, old, new):
            return False
        if old is None and key in self._table.kept_when_removed:
            old = self._saved(key) or self._schema.children[key].sent
        self._has_pending_value = False
        answer = self._differs_at(path, old, new, self._schema.children[key], depth=1)
        if not is_listed or len(path) > 1 or self._has_pending_value or self.is_ignored(path):
            return answer
        # The tool has seen the secrets that are masked here, and the value that Spot has now.
        return answer is not False or self._has_drifted(key, new)

    def is_ignored(self, path: InputPath) -> bool:
        """Whether the program tells the tool to ignore changes of this input."""
        return any(len(parts) <= len(path) and all(map(_fits, parts, path)) for parts in self._ignored)

    def _keeps_deployed_value(self, key: str, old: Any, new: Any) -> bool:
        if key != "name":
            return new is None and key in self._table.kept_when_removed
        # A made-up name is not among the inputs. After a rename it is, as it no longer looks made up.
        earlier = self._change.old.name
        if old is None and type(new) is str:
            return new.startswith(earlier) and AUTO_NAME_SUFFIX.match(new, len(earlier)) is not None
        return new is None and self._change.compares_code

    def _saved(self, key: str) -> Any:
        return self._change.saved.inputs.get(key) if self._change.saved else None

    def _has_drifted(self, key: str, new: Any) -> bool:
        saved = self._saved(key)
        return isinstance(saved, str | int | float) and bool(
            self._differs(saved, new, self._schema.children[key], (key,))
        )

    def _differs_at(self, path: InputPath, old: Any, new: Any, schema: InputSchema, depth: int) -> Answer:
        if depth == len(path) or old is UNKNOWN or new is UNKNOWN:
            return self._differs(old, new, schema, path[:depth])
        part, inner = path[depth], schema.children.get(str(path[depth])) or schema.children[EACH]
        if part != EACH:
            return self._differs_at(path, _inside(old, part), _inside(new, part), inner, depth + 1)
        olds, news = self._in_order(old, path[:depth]), self._in_order(new, path[:depth])
        indexes = range(max(len(olds), len(news)))
        return _any(self._differs_at(path, _inside(olds, i), _inside(news, i), inner, depth + 1) for i in indexes)

    def _differs(self, old: Any, new: Any, schema: InputSchema, path: InputPath) -> Answer:
        if self.is_ignored(path):
            return False
        if old is UNKNOWN or new is UNKNOWN:
            if old is new and self._change.compares_code:  # Most programs have such inputs, and few edit them.
                return False
            secrets = (self._new if new is UNKNOWN else self._change.old).secrets
            self._has_pending_value |= not any(path[:length] in secrets for length in range(len(path) + 1))
            return None
        if schema.kind == "list":
            return self._lists_differ(self._in_order(old, path), self._in_order(new, path), schema, path)
        if schema.kind in ("object", "map"):
            keys, children = {*(old or ()), *(new or ())}, schema.children
            return _any(
                self._differs(_inside(old, key), _inside(new, key), children.get(EACH) or children[key], (*path, key))
                for key in keys
            )
        if schema.kind == "boolean":
            return bool(old) != bool(new)
        if old and new and schema.key in _SCRIPTS and (_base64(old) == new or _base64(new) == old):
            return False
        return bool(old != new)

    def _lists_differ(self, old: list[Any], new: list[Any], schema: InputSchema, path: InputPath) -> Answer:
        if len(old) != len(new):
            return True
        pairs = enumerate(zip(old, new, strict=True))
        answers = [self._differs(before, after, schema.children[EACH], (*path, i)) for i, (before, after) in pairs]
        # An unknown item has no place in the sorted order, so the wrong items may have been compared.
        return None if None in answers and self._is_unordered(path) else _any(answers)

    def _in_order(self, items: list[Any] | None, path: InputPath) -> list[Any]:
        return sorted(items or (), key=_sort_key) if self._is_unordered(path) else items or []

    def _is_unordered(self, path: InputPath) -> bool:
        return len(path) == 1 and path[0] in self._table.unordered


def option_parts(path: str) -> tuple[str, ...]:
    """The parts of a path in a resource option, such as `tags[0].value`, `labels["a.b"]` or `*`."""
    return tuple(quoted or plain for quoted, plain in _OPTION_PART.findall(path)) or ("",)


def _fits(pattern: str, part: str | int) -> bool:
    return pattern in ("*", str(part))


def _inside(holder: Any, part: str | int) -> Any:
    if isinstance(holder, list):
        return holder[part] if isinstance(part, int) and part < len(holder) else None
    return holder.get(part) if holder else None


def _any(answers: Iterable[Answer]) -> Answer:
    seen = set(answers)
    return True if True in seen else None if None in seen else False


def _sort_key(value: Any) -> str:
    """The same for values that differ only in the order of their keys, or in what they leave out."""
    if isinstance(value, dict):
        return repr(sorted((key, _sort_key(item)) for key, item in value.items() if item))
    return repr(list(map(_sort_key, value)) if isinstance(value, list) else value)


def _base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="replace")).decode()
