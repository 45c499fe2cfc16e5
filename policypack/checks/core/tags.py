"""Checks on tags and labels, written as a map or as a list of pairs."""

from collections.abc import Iterator

from policypack.checks.clouds.allow_lists import matches_any
from policypack.checks.registry import COLLECTIONS, Problem, check
from policypack.model.input_path import Edit
from policypack.model.resource import UNKNOWN
from policypack.provider.schema import EACH
from policypack.support.text import join_words, quote
from policypack.view.field import Field, Undecided, decided


def pair_names(tags: Field) -> tuple[str, str]:
    """The names of the key input and the value input in a list of tags."""
    return ("tagKey", "tagValue") if "tagKey" in tags.schema.children[EACH].children else ("key", "value")


def tag_pairs(tags: Field) -> Iterator[tuple[str, Field]]:
    """Yields each known tag's key and value, and then raises `Undecided` if any key was unknown."""
    unknown = None
    for item in tags.items():
        if tags.schema.kind == "map" and tags.raw is not UNKNOWN:
            yield str(item.key), item
        elif item.raw is UNKNOWN or (key := item[pair_names(tags)[0]]).raw is UNKNOWN:
            unknown = item
        else:
            yield key.text, item[pair_names(tags)[1]]
    if unknown:
        raise Undecided(unknown)


@check("has_tags", reads=COLLECTIONS, sees_absent=True, remediates=True)
def has_tags(
    tags: Field,
    *,
    keys: list[str],
    defaults: dict[str, str] | None = None,
    ignore_case: bool = False,
    groups: list[Field] | None = None,
) -> Problem | None:
    """The resource has a tag for each of `keys`. A cluster also passes if all its node groups have it at `groups`.

    The level `remediate` adds the missing tags that have a value in `defaults`.
    """
    lacking = _lacking(tags, keys, ignore_case)
    if lacking and groups:
        lacking = _lacking_in_any(groups, lacking, ignore_case)
    if not lacking:
        return None
    values = {key: defaults[key] for key in lacking if key in defaults} if defaults else {}
    message = f"{{path}} lacks {join_words([quote(key) for key in lacking])}. Add {'them' if lacking[1:] else 'it'}."
    return Problem(tags, message, remedy=_additions(tags, values), fingerprint=lacking)


@check("allowed_tag_values", reads=COLLECTIONS)
def allowed_tag_values(tags: Field, *, allowed: dict[str, list[str]], ignore_case: bool = False) -> Iterator[Problem]:
    """Each tag whose key is in `allowed` has a value that matches one of that key's globs.

    `ignore_case` applies to the keys only.
    """
    fold = str.lower if ignore_case else str
    globs = {fold(key): values for key, values in allowed.items() if values}

    def problem(pair: tuple[str, Field]) -> Problem | None:
        wanted, value = globs.get(fold(pair[0])), pair[1]
        if wanted is None or matches_any(value.text, wanted):
            return None
        choices = join_words([quote(glob) for glob in wanted], "or")
        return Problem(value, "{path} is {value}, which this tag may not be. Use {choices}.", choices=choices)

    return filter(None, decided(problem, tag_pairs(tags)))


def _lacking(tags: Field, keys: list[str], ignore_case: bool) -> list[str]:
    fold = str.lower if ignore_case else str
    missing = {fold(key): key for key in keys}
    for key, _ in tag_pairs(tags):
        missing.pop(fold(key), None)
        if not missing:
            break
    return list(missing.values())


def _lacking_in_any(groups: list[Field], keys: list[str], ignore_case: bool) -> list[str]:
    missing: set[str] = set()
    unknown = None
    for tags in groups:
        try:
            missing.update(_lacking(tags, keys, ignore_case))
        except Undecided as undecided:
            unknown = undecided
    if unknown and not missing:
        raise unknown
    return [key for key in keys if key in missing]


def _additions(tags: Field, values: dict[str, str]) -> list[Edit]:
    if tags.schema.kind == "map":
        return [((*tags.path, key), value) for key, value in values.items()]
    key_name, value_name = pair_names(tags)
    # Google Cloud refuses a label whose key is not in lower case.
    fold = str.lower if tags.key == "labels" else str
    return [
        ((*tags.path, index), {key_name: fold(key), value_name: value})
        for index, (key, value) in enumerate(values.items(), len(tags.raw or ()))
    ]
