"""Which of a project's stacks `--stack` asks for."""

from collections.abc import Iterable, Sequence

from policypack.model.identity import StackName
from policypack.model.stack_pattern import StackPattern
from policypack.support.globs import has_wildcard


class StackSelection:
    def __init__(self, patterns: Sequence[StackPattern] = ()) -> None:
        """With no pattern, every stack is selected."""
        self.patterns = list(dict.fromkeys(patterns))

    def with_files(self, project: str, stack_files: Iterable[str]) -> list[StackName]:
        """The selected stacks among those that the project has a file for."""
        stacks = [StackName(None, project, stack) for stack in sorted(stack_files)]
        return [self.with_organization(each) for each in stacks if not self.patterns or self._matching(each)]

    def of_project(self, project: str, stack_files: Sequence[str]) -> list[StackName]:
        """Also each stack that is named in full but has no file. A program may be checked with no stack at all."""
        named = [pattern for pattern in self.patterns if not has_wildcard("".join(pattern.parts[-2:]))]
        own = [pattern.parts[-1] for pattern in named if len(pattern.parts) == 1 or pattern.parts[-2] == project]
        stacks = self.with_files(project, {*stack_files, *own})
        if stacks or (stack_files and not named):
            return stacks
        return [self.with_organization(StackName(None, project))]

    def with_organization(self, stack: StackName) -> StackName:
        """Neither a program nor a preview shows its organization, so `--stack` gives it. An export may name its own."""
        if stack.organization:
            return stack
        for pattern in self._matching(stack) or self.patterns:
            if len(pattern.parts) == 3 and not has_wildcard(pattern.parts[0]):
                return stack._replace(organization=pattern.parts[0])
        return stack

    def overruled(self, stack: StackName) -> list[str]:
        """A warning if `--stack` puts the stack in another organization than its export does."""
        given = [pattern for pattern in self._matching(stack) if len(pattern.parts) == 3]
        if not stack.organization or not given or any(pattern.matches(stack) for pattern in given):
            return []
        return [f'--stack {given[0]} does not apply to an export that names its organization as "{stack.organization}"']

    def unmatched(self, stacks: Iterable[StackName]) -> list[StackPattern]:
        matched = {pattern for stack in stacks for pattern in self._matching(stack)}
        return [pattern for pattern in self.patterns if pattern not in matched]

    def _matching(self, stack: StackName) -> list[StackPattern]:
        return [pattern for pattern in self.patterns if pattern.in_any_organization.matches(stack)]
