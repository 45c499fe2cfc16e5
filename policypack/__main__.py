from policypack.cli import run_process

run_process()
