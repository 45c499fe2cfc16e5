"""The script that the project's interpreter starts: launch.py REQUEST OUTCOME MAIN SECONDS."""

import importlib.util
import json
import os
import signal
import sys
from pathlib import Path


def _import_our_package() -> None:
    """By its location alone. On sys.path, the packages beside it could shadow the project's."""
    spec = importlib.util.spec_from_file_location("policypack", Path(__file__).parents[5] / "__init__.py")
    assert spec is not None
    sys.modules["policypack"] = importlib.util.module_from_spec(spec)


def main() -> None:
    request, outcome, program, seconds = sys.argv[1:]
    if hasattr(signal, "alarm"):  # In case the command is killed before it can stop us.
        signal.alarm(int(float(seconds)) + 10)
    _import_our_package()
    from policypack.sources.pulumi.programs.python.mocked.rewriting import run_as_main
    from policypack.sources.pulumi.programs.python.mocked.run import run_mocked

    # Up to here an error is the interpreter's, and is shown. What the program prints may hold secrets.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.argv = [program]
    sys.path.insert(0, str(Path.cwd()))
    result = run_mocked(lambda: run_as_main(program), *json.loads(Path(request).read_bytes()))
    Path(outcome).write_text(json.dumps(result))
    os._exit(0)  # A thread that the program left behind must not keep us waiting.


if __name__ == "__main__":
    sys.path[:] = [place for place in sys.path if Path(place).resolve() != Path(__file__).resolve().parent]
    main()
