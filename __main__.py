from pathlib import Path

import policypack

policypack.serve(Path(__file__).parent)
