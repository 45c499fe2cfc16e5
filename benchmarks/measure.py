"""Takes turns between the sides of a comparison, checks their answers, and states the result."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.workload import THREE_RULES, Verdict

ROOT = Path(__file__).parent.parent
WHOLE_CATALOGUE = "profile: strict\n"
MEMORY = "memory"
"""The one figure that is in megabytes. All others are in seconds."""

Figures = dict[str, float]


class WrongAnswer(Exception):
    """A side did not do the work, so its time means nothing."""


class Bench(NamedTuple):
    folder: Path
    shrink: int = 1
    chosen_rounds: int | None = None

    def size(self, full: int) -> int:
        return max(1, full // self.shrink)

    def rounds(self, usual: int) -> int:
        return self.chosen_rounds or usual

    def write(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file


class Target(NamedTuple):
    limit: float
    """The most that ours may be, as a multiple of theirs."""

    @property
    def text(self) -> str:
        return f"{1 / self.limit:g}x faster" if self.limit < 1 else f"at most {self.limit:g}x"


class Row(NamedTuple):
    work: str
    beside: str
    ours: Figures
    theirs: Figures
    figure: str
    target: Target | None = None

    def cells(self) -> list[str]:
        ours, theirs = self.ours[self.figure], self.theirs[self.figure]
        values = [f"{value:,.0f} MB" if self.figure == MEMORY else f"{value:.3f} s" for value in (ours, theirs)]
        ratio = f"{ours / theirs:.2f}x"
        if ours < theirs:
            ratio += f" ({theirs / ours:.1f}x {'less' if self.figure == MEMORY else 'faster'})"
        verdict = [self.target.text, "yes" if ours <= theirs * self.target.limit else "**no**"] if self.target else []
        return [self.work, self.beside, *values, ratio, *(verdict or ["", ""])]


def medians(sides: Mapping[str, Callable[[], Figures]], rounds: int, **fewer: int) -> dict[str, Figures]:
    """Runs the sides in turn, in the opposite order every other round. `fewer` caps the rounds of a slow side."""
    samples: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in sides}
    for number in range(rounds):
        for name in list(sides)[:: -1 if number % 2 else 1]:
            if number < fewer.get(name, rounds):
                figures = sides[name]()
                print(f"  {name}:", ", ".join(f"{key} {value:.3f}" for key, value in figures.items()), file=sys.stderr)
                for key, value in figures.items():
                    samples[name][key].append(value)
    return {name: {key: median(values) for key, values in taken.items()} for name, taken in samples.items()}


def expect(side: str, found: Iterable[Verdict], wanted: Iterable[Verdict]) -> None:
    """Only the findings of the three rules, and of any other that is wanted, count."""
    due = Counter(wanted)
    rules = {*THREE_RULES, *(rule for _, rule in due)}
    got = Counter(verdict for verdict in found if verdict[1] in rules)
    if got != due:
        missed, extra = due - got, got - due
        raise WrongAnswer(
            f"{side} missed {missed.total()} findings {list(missed)[:3]} and made up {extra.total()} {list(extra)[:3]}"
        )


def expect_no_crash(side: str, output: bytes) -> None:
    if b" crashed with " in output:
        raise WrongAnswer(f"a check crashed in {side}")


def environment(**more: str) -> dict[str, str]:
    """Without the user's own settings for any of the tools."""
    theirs = ("SPOT", "PULUMI_", "CONFTEST_", "CKV_", "BC_", "PRISMA_")
    return {name: value for name, value in os.environ.items() if not name.startswith(theirs)} | more


def run_timed(folder: Path, *command: str | Path, status: int, **variables: str) -> tuple[Figures, bytes]:
    """The command's time and peak memory, and what it printed."""
    output, figures = folder / "output", folder / "figures"
    stopwatch = [sys.executable, "-I", "-S", str(Path(__file__).with_name("stopwatch.py")), str(figures)]
    with output.open("wb") as out:
        done = subprocess.run(
            [*stopwatch, *command], cwd=folder, env=environment(**variables), stdout=out, stderr=subprocess.PIPE
        )
    if done.returncode != status:
        raise WrongAnswer(f"{command[0]} exited with {done.returncode}:\n{done.stderr.decode()[-2000:]}")
    return dict(zip(("time", MEMORY), map(float, figures.read_text().split()), strict=True)), output.read_bytes()
