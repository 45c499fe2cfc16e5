"""Puts together what the monitor saw and what was noted inside the program."""

from collections import Counter
from collections.abc import Callable, Iterator

from policypack.provider.snapshot import is_spot_type
from policypack.sources.pulumi.programs.messages import Built, Gap, Outcome, Program
from policypack.sources.pulumi.programs.monitor.failures import failure_of
from policypack.sources.pulumi.programs.monitor.needs import described, fix_for, with_fix
from policypack.sources.pulumi.programs.monitor.notes import Note, Place
from policypack.sources.pulumi.programs.monitor.session import Session
from policypack.sources.pulumi.programs.monitor.untraced import doubt_inputs

_REASONS = {
    "callback": "this callback waits for {}, so the resources that it may build went unchecked",
    "resource": "this resource is built in a loop over {}, so not every such resource was checked",
    "guess": "the program tests {}, and builds something else if the test goes the other way",
    "decided": "the program reads {} as a plain value, so what it decides by that went unchecked",
    "caught": "the program caught an error that may come from not having {}, so resources may be missing",
    "untraced": "{} cannot be followed through the program, so empty and omitted inputs went unchecked, "
    "and resources may be missing",
}


def place_resource(built: Built, places: list[Place]) -> None:
    built["file"], built["line"] = places[0] if places else (None, None)
    built["callers"] = places[1:]


def outcome_of(
    session: Session,
    program: Program,
    placeholder: str,
    source_text: str,
    *,
    knows_spot: bool,
    is_written: Callable[[str], bool] = lambda _: True,
) -> Outcome:
    """`knows_spot` is false if the program's code has no way to build a Spot resource. Then nothing of it is a gap."""
    monitor = session.monitor
    for built in monitor.resources if session.noted("untraced") else ():
        doubt_inputs(built, is_written)
    formatted = [note.need for note in session.noted("formatted")] + ([] if program["stack"] else ["stack"])
    knows_spot = knows_spot or any(is_spot_type(each["type"]) for each in monitor.resources)
    return Outcome(
        resources=monitor.resources,
        remote_components=[(each["type"], each["file"], each["line"]) for each in monitor.remote_components],
        gaps=[_gap(note, session) for note in _unchecked(session)] if knows_spot else [],
        guesses={note.name: _gap(note, session) for note in session.noted("guess")} if knows_spot else {},
        formatted=list(map(with_fix, formatted)),
        formatted_outputs=[],
        ran_callbacks=any(note.in_callback for note in session.noted("callback")),
        read_config=bool(session.noted("read_config")),
        failure=failure_of(session, program, source_text, placeholder),
    )


def _unchecked(session: Session) -> Iterator[Note]:
    waiting = Counter(note.name for note in session.noted("callback"))
    waiting.subtract(note.name for note in session.noted("done"))
    yield from (note for note in session.noted("callback") if waiting[note.name] > 0)
    yield from (note for note in session.noted("resource") if note.need and is_spot_type(note.types[-1]))
    yield from session.noted("decided", "caught", "untraced")


def _gap(note: Note, session: Session) -> Gap:
    need = note.need or "output"
    file, line = note.places[0] if note.places else (None, None)
    reason = _REASONS[note.kind].format(described(need))
    return Gap(reason=reason, fix=fix_for(need, session.monitor.unanswered), file=file, line=line)
