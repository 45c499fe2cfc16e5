"""Draws docs/images/check.svg from a real run on a terminal: `python -m tools.readme_picture`."""

import contextlib
import io
import os
import pty
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

ROOT = Path(__file__).parents[1]
PICTURE = ROOT / "docs/images/check.svg"
ARGUMENTS = ("check", "examples/yaml/insecure")
COLUMNS = 110

_COLOURS = ("101319", "ff8080", "5fcf86", "ecb94d", "7db3ff", "c4a0ff", "62d0d6", "e5e9f0")
# Rich's own frame loads its font from the network.
_FRAME = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" role="img">
<title>The findings of spot-policy for an insecure example program</title>
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


def terminal_output() -> str:
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm", "COLUMNS": str(COLUMNS)}
    command = [sys.executable, "-m", "policypack", *ARGUMENTS]
    output = b""
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=theirs) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := os.read(ours, 4096):
                output += chunk
    os.close(ours)
    if process.returncode != 1:
        sys.exit(f"the example should have findings, but the exit status is {process.returncode}")
    return output.decode().replace("\r\n", "\n").rstrip()


def main() -> None:
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.assemble(("$ ", "green"), f"spot-policy {' '.join(ARGUMENTS)}"))
    console.print(Text.from_ansi(terminal_output()))
    colours = [(red, green, blue) for red, green, blue in map(bytes.fromhex, _COLOURS)]
    theme = TerminalTheme(colours[0], colours[-1], colours)
    PICTURE.write_text(console.export_svg(title="", theme=theme, code_format=_FRAME, unique_id="t"), encoding="utf-8")


if __name__ == "__main__":
    main()
