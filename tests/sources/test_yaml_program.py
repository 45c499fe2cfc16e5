import codecs
import json
import random
from pathlib import Path
from textwrap import dedent, indent

import pytest

from policypack.model.identity import StackName
from policypack.model.resource import UNKNOWN
from policypack.sources.pulumi.project import Project
from policypack.sources.pulumi.yaml_program.reader import read_yaml_program
from policypack.support.errors import InputError
from policypack.view.relations import related
from policypack.view.stack import Stack

HEAD = "name: shop\nruntime: yaml\n"
OCEAN = "spotinst:aws/ocean:Ocean"


@pytest.fixture
def read(write):
    def read(body, stack="dev"):
        write("Pulumi.yaml", HEAD + dedent(body))
        return read_yaml_program(Project(Path("Pulumi.yaml")), StackName(None, None, stack))

    return read


def ocean(properties, before=""):
    resource = "resources:\n  main:\n    type: spotinst:aws:Ocean\n    properties:\n"
    return f"{dedent(before)}\n{resource}{indent(dedent(properties), ' ' * 6)}\n"


VARIABLES = """
variables:
  word: shop
  zones: [a, b]
  sizes: {small: {count: 2}, "a.b": dotted}
  ami: {"fn::invoke": {function: "aws:ec2:getAmi", return: id}}
  mixed: [known, "${ami}"]
  hidden: {"fn::secret": {inner: s3cret}}
"""


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("${word}", "shop"),
        ("${word}-${zones[1]}-${sizes.small.count}", "shop-b-2"),
        ('${sizes["a.b"]}', "dotted"),
        ("${sizes.absent}", None),
        ("$${word} costs $5, $$$${x}", "${word} costs $5, $${x}"),
        ("${pulumi.project}/${pulumi.stack}", "shop/dev"),
        ("${pulumi.organization}", UNKNOWN),
        ('{"fn::join": [", ", "${zones}"]}', "a, b"),
        ('{"Fn::Select": [1, {"fn::split": [":", "x:y"]}]}', "y"),
        ('{"fn::select": [0, "${mixed}"]}', "known"),
        ('{"fn::toJSON": {b: [1.0, true], a: "<"}}', '{"a":"\\u003c","b":[1,true]}'),
        ('{"fn::toJSON": {"${word}": 1}}', '{"shop":1}'),
        ('{"fn::toBase64": shop}', "c2hvcA=="),
        ('{"fn::fromBase64": c2hvcA==}', "shop"),
        ('{"fn::length": "${zones}"}', "2"),
        ('{"fn::singleOrNone": [only]}', "only"),
        ('{"fn::sha1": abc}', "a9993e364706816aba3e25717850c26c9cd0d89d"),
        ('{"fn::unsecret": "${hidden.inner}"}', "s3cret"),
        ("${ami}", UNKNOWN),
        ("x-${ami.deeper[0]}", UNKNOWN),
        ("x-${zones}", UNKNOWN),
        ('{"fn::join": ["", "${mixed}"]}', UNKNOWN),
        ('{"fn::toBase64": "x${ami}"}', UNKNOWN),
        ('{"fn::aws:getRegion": {}}', UNKNOWN),
        ('{"fn::stackReference": [org/net/dev, vpc]}', UNKNOWN),
        ("no", "no"),
        ("2027-03-31", "2027-03-31"),
        ("010", "8"),
        ('"010"', "010"),
        ("!!str 010", "010"),
        ("012345678901", "12345678901"),
        ("1e3", "1000"),
        ("0x1F", "31"),
        ("1_000", "1000"),
        (".5", "0.5"),
    ],
)
def test_expressions(read, written, value):
    [resource] = read(ocean(f"keyName: {written}", VARIABLES)).resources
    assert resource.inputs.get("keyName") == value
    assert not resource.secrets
    assert not resource.wrong_type_inputs


def test_secrets_spread_as_in_a_preview(read):
    properties = """
    keyName: key-${hidden.inner}
    tags: [{key: a, value: b}, {key: c, value: {"fn::secret": d}}]
    instanceMetadataOptions: {httpTokens: {"fn::secret": optional}}
    """
    [resource] = read(ocean(properties, VARIABLES)).resources
    assert resource.inputs["keyName"] == "key-s3cret"
    assert {("keyName",), ("tags",), ("instanceMetadataOptions", "httpTokens")} <= resource.secrets
    assert ("instanceMetadataOptions",) not in resource.secrets


CONFIG = """
config:
  share: {type: integer, default: 50}
  region: eu-west-1
  index: {type: integer}
  version: {type: string}
  password: {type: string, secret: true}
"""
CONFIGURED = """
spotPercentage: ${share}
region: ${shop:region}
imageId: {"fn::select": ["${index}", [a, b]]}
controllerId: v${version}
keyName: ${password}
subnetIds: ${network.subnets}
iamInstanceProfile: ${aws:profile}
"""
STACK = """
config:
  shop:share: "80"
  index: 1
  shop:version: "1.30"
  shop:password: {secure: "v1:abc"}
  shop:network: {subnets: [one]}
  aws:profile: ci
"""


def test_the_stacks_config_goes_over_the_defaults(read, write):
    write("Pulumi.dev.yaml", STACK)
    source = read(ocean(CONFIGURED, CONFIG))
    [resource] = source.resources
    expected = {"spotPercentage": 80, "region": "eu-west-1", "imageId": "b", "controllerId": "v1.30"}
    expected |= {"keyName": UNKNOWN, "subnetIds": ["one"], "iamInstanceProfile": "ci"}
    assert expected.items() <= resource.inputs.items()
    assert resource.secrets == {("keyName",)}
    assert source.warnings == []


def test_config_is_unknown_without_a_stack(read, write):
    write("Pulumi.dev.yaml", STACK)
    source = read(ocean(CONFIGURED, CONFIG), stack=None)
    [resource] = source.resources
    assert {resource.inputs[line.partition(":")[0]] for line in CONFIGURED.strip().split("\n")} == {UNKNOWN}
    assert resource.address == f"urn:pulumi:::shop::{OCEAN}::main"
    assert "--stack (there are files for dev)" in source.warnings[0]


def test_a_stack_without_a_file_has_the_defaults_and_a_warning(read):
    source = read(ocean("spotPercentage: ${share}", CONFIG), stack="prdo")
    assert source.resources[0].inputs["spotPercentage"] == 50
    assert "there is no Pulumi.prdo.yaml" in source.warnings[0]


def test_an_environment_may_set_any_other_key(read, write):
    write("stacks/Pulumi.dev.yaml", "environment: [team/dev]\nconfig: {region: us-east-1}")
    body = ocean("spotPercentage: ${share}\nkeyName: ${other}\nregion: ${region}", CONFIG + "stackConfigDir: stacks")
    inputs = read(body).resources[0].inputs
    assert (inputs["spotPercentage"], inputs["keyName"], inputs["region"]) == (UNKNOWN, UNKNOWN, "us-east-1")


@pytest.mark.parametrize(("token", "secrets"), [("plain-token", set()), ("{secure: abc}", {("token",)})])
def test_the_default_provider_is_where_its_token_is(read, write, token, secrets):
    write("Pulumi.dev.yaml", f"config:\n  aws:region: x\n  spotinst:token: {token}\n")
    [_, provider] = read(ocean("region: x", "config: {'spotinst:account': act-1}")).resources
    assert provider.address == "urn:pulumi:dev::shop::pulumi:providers:spotinst::default"
    assert (*provider.origin_of(("token",)), provider.secrets) == ("Pulumi.dev.yaml", 3, secrets)
    assert provider.inputs["account"] == "act-1"


def test_a_stacks_file_stands_for_that_stack(write, command):
    write("Pulumi.yaml", HEAD)
    files = [write(f"Pulumi.{stack}.yaml", "config:\n  spotinst:token: plain-token") for stack in ("dev", "prod")]
    run = command("check", *files, "--format", "json")
    assert [(f["rule"], f["file"], f["line"]) for f in run.findings()] == [
        ("no-plaintext-secrets", f, 2) for f in files
    ]
    assert "plain-token" not in run.out
    assert command("check", "Pulumi.yaml", "--format", "json").findings() == run.findings()


def test_names_parents_links_and_options(read):
    source = read("""
    variables:
      ids: {first: "${cluster.id}", second: "${other.id}"}
    resources:
      group:
        type: spotinst:aws/oceanLaunchSpec:OceanLaunchSpec
        name: batch
        properties: {oceanId: "${ids.first}"}
        options: {parent: "${cluster}", ignoreChanges: [imageId]}
      cluster: {type: "spotinst:aws:Ocean", options: {parent: "${own}"}}
      other: {type: "spotinst:aws:Ocean"}
      existing: {type: "spotinst:aws:Ocean", get: {id: o-123}}
      own: {type: "pulumi:providers:spotinst", properties: {token: abc}}
      bucket: {type: "aws:s3:Bucket"}
    """)
    group, cluster, _, own = source.resources
    types = f"pulumi:providers:spotinst${OCEAN}$spotinst:aws/oceanLaunchSpec:OceanLaunchSpec"
    assert group.address == f"urn:pulumi:dev::shop::{types}::batch"
    assert (group.dependencies, group.ignore_changes) == ({"oceanId": [cluster.address]}, ("imageId",))
    assert related(Stack(source.resources), group, "cluster").found == [cluster]
    assert own.inputs["token"] == "abc"


def test_a_parent_of_another_provider_gets_its_full_type(read):
    body = "resources:\n  a: {type: 'aws:eks:NodeGroup'}\n  b: {type: 'spotinst:aws:Ocean', options: {parent: '${a}'}}"
    assert read(body).resources[1].address == f"urn:pulumi:dev::shop::aws:eks/nodeGroup:NodeGroup${OCEAN}::b"


def test_properties_that_are_unknown_as_a_whole_are_not_absent(read):
    source = read(ocean("${ami}", VARIABLES))
    assert source.resources[0].inputs["instanceMetadataOptions"] is UNKNOWN
    assert [gap.place.line for gap in source.gaps] == [13]


def test_findings_point_at_the_property(command, write):
    properties = "region: x\ninstanceMetadataOptions:\n  httpPutResponseHopLimit: 1\n  httpTokens: optional"
    write("infra/Pulumi.yml", HEAD + "main: src/")
    write("infra/src/Main.yaml", ocean(properties))
    for path in ("infra", "infra/src/Main.yaml", Path("infra/Pulumi.yml").absolute()):
        findings = command("check", path, "--format", "json").findings()
        assert [(f["file"], f["line"]) for f in findings if f["rule"] == "imdsv2-required"] == [
            ("infra/src/Main.yaml", 9)
        ]


@pytest.mark.parametrize("encode", [str.encode, lambda t: codecs.BOM_UTF8 + t.encode(), lambda t: t.encode("utf-16")])
def test_a_file_saved_on_windows(write, encode):
    write("Pulumi.yaml", encode((HEAD + ocean("keyName: é\nmaxSize: 010")).replace("\n", "\r\n")))
    [resource] = read_yaml_program(Project(Path("Pulumi.yaml")), StackName()).resources
    assert (resource.inputs["keyName"], resource.inputs["maxSize"]) == ("é", 8)
    assert resource.origin_of(("maxSize",)).line == 9


def test_only_files_of_the_repository_are_read(write):
    for name in ("outside.txt", "repo/.git/config", "repo/shared/start.sh"):
        write(name, "text")
    files = {"keyName": "../shared/start.sh", "region": "../../outside.txt", "imageId": "../.git/config", "name": "no"}
    properties = "\n".join(f"{key}: {{'fn::readFile': {file}}}" for key, file in files.items())
    write("repo/infra/Pulumi.yaml", HEAD + ocean(properties))
    source = read_yaml_program(Project(Path("repo/infra/Pulumi.yaml")), StackName())
    assert [source.resources[0].inputs[key] for key in files] == ["text", UNKNOWN, UNKNOWN, UNKNOWN]
    assert [gap.place.line for gap in source.gaps] == [9, 10, 11]


COMPONENTS = """
components:
  Cluster:
    inputs: {share: {type: integer, default: 50}}
    resources:
      ocean: {type: "spotinst:aws:Ocean", properties: {spotPercentage: "${share}"}}
    outputs: {oceanId: "${ocean.id}"}
"""


def test_components_of_a_local_package(read, write):
    write("parts/PulumiPlugin.yaml", "runtime: yaml\nname: parts" + COMPONENTS)
    source = read("""
    packages: {parts: ./parts}
    resources:
      a: {type: "parts:Cluster"}
      b: {type: "parts:index:Cluster", properties: {share: 150}}
      group: {type: "spotinst:aws:OceanLaunchSpec", properties: {oceanId: "${b.oceanId}"}}
    """)
    group, first, second = source.resources
    assert second.address == f"urn:pulumi:dev::shop::parts:index:Cluster${OCEAN}::b-ocean"
    assert (first.inputs["spotPercentage"], second.inputs["spotPercentage"]) == (50, 150)
    assert (second.origin.file, group.dependencies) == ("parts/PulumiPlugin.yaml", {"oceanId": [second.address]})
    assert source.complete


@pytest.mark.parametrize(
    "body", [COMPONENTS, "packages: {parts: example.com/team/parts@1.0.0}\nresources: {a: {type: 'parts:Cluster'}}"]
)
def test_components_that_went_unchecked_are_named(read, body):
    source = read(body)
    assert not source.complete
    assert "Cluster" in source.gaps[0].reason


@pytest.mark.parametrize(
    ("packages", "written", "is_gap"),
    [
        ("{}", "team:index:Cluster", True),
        ("{parts: team/parts@1.0.0}", "parts:Cluster", True),
        ("{random: ./random}", "random:Cluster", True),
        ("{ocean: {source: terraform-module, parameters: [spotinst/ocean-aws-k8s/spotinst]}}", "ocean:Module", True),
        ("{spot: {source: terraform-provider, parameters: [spotinst/spotinst]}}", "spot:OceanAws", True),
        ("{netlify: {source: terraform-provider, parameters: [netlify/netlify]}}", "netlify:DnsZone", False),
        ("{aws: pulumi/pulumi/aws@7.0.0}", "aws:s3:Bucket", False),
        ("{}", "datadog:Monitor", False),
        ("{}", "rare:index/thing:Thing", False),
        ("{}", "awsx:ec2:Vpc", False),
        ("{}", "pulumi:providers:rare", False),
        ("{}", "pulumi:pulumi:StackReference", False),
    ],
)
def test_a_type_that_may_be_a_component_is_a_gap(read, packages, written, is_gap):
    source = read(f"packages: {packages}\nresources:\n  a: {{type: '{written}'}}")
    assert [gap.place.line for gap in source.gaps] == [5] * is_gap


def test_a_plugins_components_may_be_in_any_of_its_files(read, write):
    write("parts/PulumiPlugin.yaml", "runtime: yaml\nname: parts")
    write("parts/cluster.yaml", COMPONENTS.replace("default: 50", "default: {'fn::select': [1, [50, 150]]}"))
    source = read("plugins: {providers: [{name: parts, path: parts}]}\nresources: {a: {type: 'parts:Cluster'}}")
    assert (source.resources[0].inputs["spotPercentage"], source.complete) == (150, True)


@pytest.mark.parametrize(
    "written", ["spotinst:OceanAws", "spotinst:index:OceanAws", "spotinst:index/oceanAws:OceanAws"]
)
def test_types_from_the_terraform_provider(read, written):
    [resource] = read(f"resources: {{a: {{type: '{written}', properties: {{spotPercentage: 150}}}}}}").resources
    assert resource.address == "urn:pulumi:dev::shop::spotinst:index/oceanAws:OceanAws::a"
    assert (resource.type, resource.inputs["spotPercentage"]) == (OCEAN, 150)


@pytest.mark.parametrize(("get", "count"), [("{id: o-1}", 0), ("{}", 1), ("{state: {region: x}}", 1)])
def test_only_an_id_makes_a_resource_one_that_is_read(read, get, count):
    source = read(f"resources: {{a: {{type: 'spotinst:aws:Ocean', get: {get}}}}}")
    assert (len(source.resources), source.complete) == (count, True)


@pytest.mark.parametrize(
    ("value", "gap_lines"),
    [("{'fn::merge': [a]}", [8]), ("{'fn::aws:getRegion': {}}", []), ("{'fn::invoke': {function: 'a:b'}}", [])],
)
def test_a_function_that_we_do_not_know_is_a_gap(read, value, gap_lines):
    source = read(ocean(f"region: {value}", "variables: {unused: {'fn::other': a}}"))
    assert [gap.place.line for gap in source.gaps] == gap_lines


def test_defaults_are_expressions_except_in_the_projects_config(read, write):
    config = "config:\n  a: {default: '${pulumi.stack}-$$'}\n  b: {default: {'fn::join': ['', ['${a}', x]]}}\n"
    write("Main.yaml", ocean("region: ${a}\nkeyName: ${b}\nimageId: ${c}", config))
    inputs = read("config: {c: {default: '${pulumi.stack}'}}").resources[0].inputs
    assert (inputs["region"], inputs["keyName"], inputs["imageId"]) == ("dev-$", "dev-$x", "${pulumi.stack}")


@pytest.mark.parametrize(
    "body",
    [
        ocean("keyName: {'fn::secret': 'a${horse}b'}"),
        ocean("keyName: {'fn::secret': {inner: ['a${horse}b']}}"),
        ocean("keyName: ${dbPassword}", "variables: {dbPassword: 'a${horse}b'}"),
        ocean("keyName: ${word}", "configuration: {word: {secret: true, default: 'a${horse}b'}}"),
        ocean("keyName: {'fn::secret': 'a${word.horse}'}", "variables: {word: a}"),
        "config: {word: {secret: true, default: *horse}}",
        "config: {word: {secret: true, default: !horse }}",
    ],
)
def test_an_error_shows_no_part_of_a_secret(read, body):
    with pytest.raises(InputError) as raised:
        read(body)
    assert "horse" not in str(raised.value)
    assert raised.value.line


@pytest.mark.parametrize("seed", range(12))
def test_a_password_next_to_an_unknown_is_found(write, command, seed):
    chance = random.Random(seed)
    unknown = chance.choice(["${ami}", "${other.id}", "${encoded}"])
    joins = [
        lambda parts: "".join(parts),
        lambda parts: {"fn::join": ["", parts]},
        lambda parts: {"fn::join": ["", [parts[0] + parts[1], {"fn::join": ["", parts[2:]]}]]},
    ]
    encode = (lambda text: {"fn::toBase64": text}) if seed % 2 else (lambda text: text)

    def is_blocked(*parts):
        before = VARIABLES + "  encoded: {'fn::toBase64': 'user:${ami}'}\n"
        body = ocean(f"userData: {json.dumps(encode(joins[seed % 3](list(parts))))}", before)
        write("Pulumi.yaml", HEAD + body + "  other: {type: 'random:RandomPassword'}")
        run = command("check", "Pulumi.yaml", "--format", "json")
        assert "Zq7v" not in run.out + run.err
        return any(each["rule"] == "no-plaintext-secrets" and each["blocking"] for each in run.findings())

    line = "\nexport DB_PASSWORD=Zq7vR2mX9pLk4Tn\n"
    assert is_blocked(*chance.choice([(line + "echo ", unknown, "\n"), ("echo ", unknown, line)]))
    assert not is_blocked("export DB_PASSWORD=", unknown, "\n")
    assert not is_blocked(line, unknown, chance.choice(["${hidden.inner}", "${other.result}"]))


def doubling(first, pattern, last="${v40}"):
    steps = "".join(f"  v{i + 1}: {pattern.replace('@', f'${{v{i}}}')}\n" for i in range(40))
    return ocean(f"tags: {last}", f"variables:\n  v0: {first}\n{steps}")


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (ocean("region: ${wrod}", "variables: {word: a}"), 8, 'Did you mean "word"?'),
        (ocean("userData: echo ${HOME}"), 8, "write $${"),
        (ocean("userData: echo ${a"), 8, "must be followed by a property path"),
        ("variables:\n  a: ${b}\n  b: x${a}", 4, "a -> b -> a"),
        ("resources:\n  a: {type: 'x:A', properties: {p: '${a.id}'}}", 4, "a -> a"),
        ("variables: {a: 1}\nresources: {a: {type: 'x:A'}}", 3, "both a variable and a resource"),
        (ocean("region: ${zones[2]}", "variables: {zones: [a]}"), 8, "outside a list of 1"),
        (ocean("region: {'fn::join': a}"), 8, "fn::join takes"),
        (ocean("region: {'fn::fromBase64': '*'}"), 8, "fn::fromBase64 takes"),
        (ocean("- region: a"), 7, "properties must be a mapping"),
        ("resources:\n  a: {properties: {}}", 4, "needs a type"),
        ("resources:\n  a: {type: 'spotinst:aws:Ocaen'}", 4, 'Did you mean "spotinst:aws:Ocean"?'),
        ("resources:\n  a: {type: 'x:A'}\n  b: {type: 'x:A', name: a}", 5, "there is another"),
        ("resources:\n  a: {type: 'x:A', options: {parent: b}}", 4, "parent must be a resource"),
        ("resources: [a]", 3, "resources must be a mapping"),
        ("resource:\n  a: {type: 'x:A'}", 3, 'Did you mean "resources"?'),
        ("main: nowhere", 3, "there is no Main.yaml"),
        pytest.param(f'stackConfigDir: {"x" * 5000}\nmain: "\\0"', 4, "there is no Main.yaml", id="no paths"),
        (doubling("text", '"@@"'), 26, "MB of text"),
        (doubling("x", '["@", "@"]'), 47, "2,000,000 values"),
    ],
)
def test_errors_give_the_line(read, body, line, cause):
    with pytest.raises(InputError) as raised:
        read(body)
    assert cause in raised.value.cause
    assert raised.value.line == line


def test_long_chains(read):
    link = "  r{}: {{type: 'spotinst:aws:Ocean', properties: {{region: '${{r{}.region}}'}}}}\n"
    chain = "".join(link.format(i, i + 1) for i in range(1500))
    assert len(read(f"resources:\n{chain}  r1500: {{type: 'x:A'}}").resources) == 1500
    variables = "".join(f"  v{i}: ${{v{i + 1}}}\n" for i in range(1500))
    with pytest.raises(InputError, match="nested too deeply"):
        read(ocean("region: ${v0}", f"variables:\n{variables}  v1500: x"))


def test_any_expression_gives_a_value_or_an_input_error(read):
    chance = random.Random(6)
    leaves = ["1", "-1", "1.5", "null", "true", "a", "''", "[]", "{}", "'${zones}'", "'${ami}'", "'${hidden}'"]
    leaves += ["'${sizes.small}'", "'x${word}'", "'${word[0]}'", "'${pulumi}'", '"\\0"']
    names = ["join", "split", "select", "toJSON", "toBase64", "fromBase64", "sha1", "length", "singleOrNone"]
    names += ["secret", "unsecret", "readFile"]

    def expression(depth):
        if depth == 0:
            return chance.choice(leaves)
        first, second = expression(depth - 1), expression(chance.randrange(depth))
        argument = chance.choice((first, f"[{first}, {second}]", f"{{'${{word}}': {first}}}"))
        return chance.choice((argument, f"{{'fn::{chance.choice(names)}': {argument}}}"))

    def line_of_error():
        try:
            read(ocean(f"keyName: {expression(chance.randint(1, 3))}", VARIABLES))
        except InputError as error:
            return error.line
        return None

    assert {line_of_error() for _ in range(400)} == {None, 16}
