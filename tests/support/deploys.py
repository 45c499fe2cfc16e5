"""Builds previews of a stack that is already deployed."""

from tests.support.runs import state

ROLL = {"shouldRoll": True, "rollConfig": {"batchSizePercentage": 20}}


def step(type_name, before, after, *, name="web", op=None, old=None, new=None, **more):
    """`old` and `new` are further fields of the two states. No `after` is a delete."""
    was = state(name, type_name, before, stack="prod", id=f"id-{name}")
    made = {"op": op or ("delete" if after is None else "update"), "urn": was["urn"], **more}
    made["oldState"] = was | {"outputs": was["inputs"]} | (old or {})
    if after is not None:
        made["newState"] = state(name, type_name, after, stack="prod") | (new or {})
    return made


def deploy(*steps):
    return {"steps": list(steps), "changeSummary": {"update": len(steps)}}


def change_findings(run, status="failed"):
    return [finding for finding in run.findings(status) if finding["category"] == "change"]


def effects(run):
    return [(effect["effect"], effect["message"]) for effect in run.report["effects"]]
