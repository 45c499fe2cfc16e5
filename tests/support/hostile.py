"""An audit in which every text that a user can write tries to be something other than text."""

import random
from datetime import date
from pathlib import Path

import msgspec

from policypack.model.identity import StackName
from policypack.model.source import Gap
from policypack.model.span import Span
from policypack.policy.config.model import Waiver
from policypack.policy.gaps import Unchecked
from policypack.policy.waiver_review import WaiverUse
from policypack.support.errors import InputError
from tests.support.audits import WAIVED, audit_of, finding, stack

PIECES = [
    *("<b>", "<img src=x onerror=alert(1)>", "</script>", "<!--", "<script>", "]]>", "&amp;", "&", '"', "'", "$data"),
    *("|", "\\|", "\\", "`", "```", "**", "_a_", "~~b~~", "# ", "- ", "[a](http://a.test)", "![a](b)", "[^1]", "$x$"),
    *("@octocat", "#12", "GH-12", "a@b.test", "www.a.test", "http://a.test", ":smile:", "{0}", "{", "}}"),
    *("\n", "\r", "\r\n", "\n\n", "\n::error::x", "::", "::stop-commands::x", "##[error]", "###[a]", "##vso[task.x]"),
    *("%", "%0A", ",", "\x1b[31m", "\x1b]8;;x\x07", "\x9b", "\x00", "\x7f", "\u202e", "\u2028", "\x85", "\ufffe"),
    *(" ", "    ", "\t", "é", "名", "😀", "word"),
]


def hostile_texts(count):
    chance = random.Random(6)
    return [*PIECES, *("".join(chance.choices(PIECES, k=chance.randint(2, 7))) for _ in range(count))]


def hostile_audit(text):
    words = {"rule": "own", "text": text, "fix": text, "path": (text,), "notice": text, "file": text, "line": 3}
    findings = finding(text, **words), finding(text, **words | WAIVED | {"waiver_reason": text})
    waiver = Waiver("own", text, text, None, text, date(2099, 1, 31), Path(text), 1)
    audit = audit_of(
        stack(*findings, name=text, source=text),
        config=text,
        warnings=[text],
        unchecked=[Unchecked(Gap(text, text, Span(text, 4), StackName(None, text, text)))],
        skipped_files=[text],
        errors=[InputError(text, text, 2)],
        waivers=[WaiverUse(waiver, "active", True)],
    )
    audit.rules["own"] = msgspec.structs.replace(
        audit.rules["imdsv2-required"], id="own", summary=text, why=text, fix=text
    )
    return audit
