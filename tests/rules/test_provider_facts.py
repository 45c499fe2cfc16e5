"""Compares the provider's facts with their sources: tests/cases, and the requests that the provider's code builds."""

import json
import re

import pytest

from policypack.model.resource import UNKNOWN
from policypack.provider.behaviour import behaviour_of
from policypack.provider.changes import change_table
from policypack.provider.schema import EACH, path_parts, require_type, terraform_path
from policypack.provider.terraform_names import terraform_type
from tests.rules.test_cases import changed, failures
from tests.support.cases import FOLDER, TYPES, cases_of

REQUESTS = json.loads((FOLDER / "provider_requests.json").read_bytes())
CREDENTIAL_OR_SCRIPT = re.compile(
    r"(?i)(?:password|secret|token|script|(?:user|custom)Data|(?:api|app|access|secret|private)Key)$"
)

HEALTH_CHECK_NUMBERS = {"check.healthy", "check.interval", "check.port", "check.unhealthy"}
# The provider drops these values, but the facts keep them so that a rule can tell the user.
REPORTED = {
    "0": {
        "aws/mrScalar": {
            "provisioningTimeout.timeout",
            *(f"{nodes}Scaling{way}Policies[].threshold" for nodes in ("core", "task") for way in ("Up", "Down")),
        },
        "ecs/ocean": {"maxSize"},
        "index/healthCheck": HEALTH_CHECK_NUMBERS,
        "index/elastigroupAzureV3": {"dataDisks[].sizeGb", "drainingTimeout", "signals[].timeout"},
        "index/statefulNodeAzure": {
            "dataDisks[].sizeGb",
            "signals[].timeout",
            "strategy.availabilityVsCost",
            "strategy.drainingTimeout",
        },
    },
    "-7": {
        "aws/elastigroup": {"maxReplacementsPercentage"},
        "aws/mrScalar": {"provisioningTimeout.timeout"},
        "aws/ocean": {"maxReplacementLimitPercentage", "spotPercentage"},
        "ecs/ocean": {"spotPercentage"},
        "ecs/oceanLaunchSpec": {"strategies[].spotPercentage"},
        "gke/oceanLaunchSpec": {"strategies[].preemptiblePercentage"},
        "index/healthCheck": HEALTH_CHECK_NUMBERS,
        "index/elastigroupAzureV3": {"availabilityVsCost", "onDemandCount", "spotPercentage"},
    },
}
# The provider drops a 0 here too, and rules read it as written. This list and the next may only shrink.
ZERO_KEPT = {
    "aws/ocean": {"reservedEnis"},
    "aws/oceanLaunchSpec": {"reservedEnis"},
    "ecs/ocean": {"desiredCapacity", "minSize"},
    "gke/oceanImport": {"maxSize", "minSize"},
}
# The provider sends 0 or false when these are omitted, and rules read them as not set.
OMISSION_KEPT = re.compile(
    r"\.(?:baseSize|sizePerResourceUnit|\w+PerUnit|numOfUnits|volumesPerInstance|adjustment|onFailure.drainingTimeout)$"
    r"| (?:itfs|importVms|integrationBeanstalk)\b| (?:ebsOptimized|useAsTemplateOnly)$"
    r"|^(?:aws/ocean|gke/oceanImport) desiredCapacity$"
)
each_type = pytest.mark.parametrize("type_name", TYPES)


def recorded(type_name, tried):
    """Each input's schema, with what the provider sends when it is given `tried`. None: nothing."""
    kind = require_type(type_name)
    requests = REQUESTS.get(terraform_type(kind.token).type, {})
    for path, schema in kind.schemas.items():
        if path.endswith(EACH):
            continue
        parts = terraform_path(kind.token, tuple(0 if part == EACH else part for part in path_parts(path)))
        if tried in (sent := requests.get(".".join(part for part in parts if part != 0), {})):
            yield schema, sent


def test_the_record_has_only_inputs_that_the_tests_find():
    found = {
        (name, schema.path)
        for name in TYPES
        for tried in ("0", "-7", "omitted", "edited")
        for schema, _ in recorded(name, tried)
    }
    names = {terraform_type(require_type(name).token).type for name in TYPES}
    assert len(found) == sum(len(inputs) for name, inputs in REQUESTS.items() if name in names)


@each_type
def test_a_zero_is_unset_where_the_provider_drops_it(type_name):
    kept = set()
    for schema, sent in recorded(type_name, "0"):
        if 0 in schema.unset:
            assert sent["0"] in (None, sent.get("omitted")), schema.path
        elif sent["0"] is None:
            kept.add(schema.path)
    assert kept == REPORTED["0"].get(type_name, set()) | ZERO_KEPT.get(type_name, set())


@each_type
def test_a_negative_number_is_unset_where_the_provider_drops_it(type_name):
    differ = {
        schema.path for schema, sent in recorded(type_name, "-7") if schema.drops_negative != (sent["-7"] is None)
    }
    assert differ == REPORTED["-7"].get(type_name, set())


@each_type
def test_a_dropped_value_that_the_facts_keep_is_reported(type_name):
    for value, paths in REPORTED.items():
        for path in paths.get(type_name, ()):
            found = failures(type_name, changed(cases_of(type_name).resource, {path: int(value)}))
            assert path in [finding.unindexed_path for finding in found]


@each_type
def test_an_omitted_input_is_sent_as_the_provider_sends_it(type_name):
    for schema, sent in recorded(type_name, "omitted"):
        if schema.path in cases_of(type_name).defaults:
            continue
        if schema.sent is None and OMISSION_KEPT.search(f"{type_name} {schema.path}"):
            assert not sent["omitted"], schema.path
        elif schema.path in behaviour_of(schema.token).sent:
            assert schema.sent == sent["omitted"], schema.path
        else:  # The provider leaves out a few nested booleans that are false.
            assert sent["omitted"] in (None, schema.sent), schema.path


@each_type
def test_an_edit_is_refused_where_the_provider_refuses_it(type_name):
    table = change_table(require_type(type_name).token)
    # An edit that replaces the resource never reaches the update.
    assert set(table.refused) == {schema.path for schema, _ in recorded(type_name, "edited")} - set(table.replaces)


@each_type
def test_our_defaults_are_the_providers(type_name):
    assert behaviour_of(require_type(type_name).token).defaults == cases_of(type_name).defaults


@each_type
def test_an_omitted_input_becomes_what_spot_publishes(type_name):
    for source, published in cases_of(type_name).spot_defaults.items():
        ours = {path: require_type(type_name).schema(path).spot_default for path in published}
        assert ours == {path: UNKNOWN if value == "unknown" else value for path, value in published.items()}, source


@each_type
def test_an_input_named_as_a_credential_or_a_script_is_never_quoted(type_name):
    texts = [schema for schema in require_type(type_name).schemas.values() if schema.kind == "string"]
    assert [each.path for each in texts if CREDENTIAL_OR_SCRIPT.search(each.key) and not each.sensitive] == []
