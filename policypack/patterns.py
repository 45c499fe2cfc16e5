"""Regular expressions that are compiled on first use. A run needs few of them, and all would slow every start."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, regex: str, flags: int) -> None:
        self._source = regex, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(*self._source), name)
        setattr(self, name, found)
        return found


def lazy_pattern(regex: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _LazyPattern(regex, flags))
