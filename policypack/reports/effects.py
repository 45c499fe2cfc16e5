"""The list of what a deploy will do, which a report opens with."""

from typing import NamedTuple, get_args

from policypack.dialects.lookup import dialect_of
from policypack.model.effect import Effect, EffectKind
from policypack.policy.audit import Audit


class EffectLine(NamedTuple):
    effect: Effect
    subject: str
    """Such as `prod/web`."""
    text: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


def effect_lines(audit: Audit) -> list[EffectLine]:
    """The most disruptive come first. The project is named only in a run that has several."""
    effects = [effect for stack in audit.stacks for effect in stack.effects]
    effects.sort(key=lambda effect: get_args(EffectKind).index(effect.kind))
    has_projects = len({stack.name.project for stack in audit.stacks}) > 1

    def line(effect: Effect) -> EffectLine:
        resource = effect.resource
        names = (resource.stack.project if has_projects else None, resource.stack.stack, resource.name)
        return EffectLine(effect, "/".join(filter(None, names)), effect.message.render(dialect_of(resource)))

    return list(map(line, effects))


def compares_code(audit: Audit) -> bool:
    return any(effect.compares_code for stack in audit.stacks for effect in stack.effects)


def effects_title(audit: Audit) -> str:
    if compares_code(audit):
        return "What this change would do (it compares code with a revision that may never have been deployed)"
    return "What this deploy will do"
