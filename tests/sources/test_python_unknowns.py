"""Small programs with a fault planted behind an unknown, and their harmless twins."""

import functools
import itertools
import json
import random
import runpy
from pathlib import Path
from textwrap import dedent, indent

import pytest

from policypack.model.identity import StackName
from policypack.model.resource import UNKNOWN
from policypack.policy.audit import audit
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.sources.pulumi.programs.python.in_process import run_function

HEAD = """\
import asyncio, base64, contextlib, functools, gzip, hashlib, json, os, re, shlex, string, subprocess, textwrap, time
import pulumi, pulumi_spotinst as spot
from pulumi import Output
def group(name, share=50, **more):
    strategies = [{"spot_percentage": share}]
    return spot.aws.OceanLaunchSpec(name, ocean_id="o-12345678", strategies=strategies, **more)
def thing(name, share=50):
    return pulumi.CustomResource("cloud:index:Thing", name, {"share": share, "size": None})
first = thing("first")
me = pulumi.runtime.invoke("cloud:index:getMe", {}).value
account = me["accountId"]
"""
FIRST_LINE = HEAD.count("\n") + 1
SHARE_RULE, SECRET_RULE = "spot-percentage-bounds", "no-plaintext-secrets"
PASSWORD = "Zq7vR2mX9pLk4Tn"

_numbers = itertools.count()


@functools.cache
def evaluator():
    return Evaluator(command_config(None))


class Result:
    def __init__(self, source):
        assert source.error is None
        self.source = source
        self.findings = audit([source], evaluator()).findings
        self.blocks = {finding.rule for finding in self.findings if finding.blocking} & {SHARE_RULE, SECRET_RULE}
        self.gap_lines = [gap.place.line - FIRST_LINE + 1 for gap in source.gaps]


@pytest.fixture
def read(write, monkeypatch):
    def read(code, stack="dev"):
        name = f"program{next(_numbers)}"
        write(f"{name}.py", HEAD + dedent(code).strip("\n") + "\n")
        monkeypatch.syspath_prepend(Path.cwd())
        return run_function(lambda: runpy.run_module(name), StackName(None, "shop", stack), None)

    return read


@pytest.fixture
def run(read):
    return lambda code, **more: Result(read(code, **more))


OUTPUTS = [
    "first.id",
    "first.size[0]",
    "Output.all(first.id, 'known')",
    "Output.all(a=first.id)",
    "Output.concat('a', first.id)",
    "Output.format('{}', first.id)",
    "Output.secret(first.id)",
    "Output.from_input({'a': first.id})",
    "Output.from_input(account)",
    "pulumi.StackReference('net').get_output('vpc')",
    "pulumi.runtime.invoke_output('cloud:index:getMe', {})",
]
# Each defines NEW, a callable of one value, in terms of another, OLD.
WRAPPERS = [
    "NEW = lambda value: OLD(value)",
    "NEW = functools.partial(lambda _, value: OLD(value), 1)",
    "def NEW(value):\n    return first.id.apply(lambda _: OLD(value))",
    "def NEW(value):\n    return Output.from_input(1).apply(lambda _: OLD(value))",
    "async def NEW(value):\n    await asyncio.sleep(0)\n    return Output.from_input(OLD(value))",
    "class CNEW:\n    def make(self, value):\n        return OLD(value)\nNEW = CNEW().make",
    "class CNEW:\n    def __call__(self, value):\n        return OLD(value)\nNEW = CNEW()",
    "class NEW(pulumi.ComponentResource):\n    def __init__(self, value):\n"
    "        super().__init__('team:index:Part', 'NEW')\n        Output.from_input(OLD(value))",
    "def NEW(value, table={'a': [OLD]}):\n    return table['a'][0](value)",
    "def NEW(value):\n    if first_of(value):\n        return OLD(value)",
    "def NEW(value):\n    for _ in first_of(value):\n        return OLD(value)",
    "def NEW(value):\n    if first_of(value) is None:\n        return OLD(value)",
    "def NEW(value):\n    if f'{value}'.endswith('prod'):\n        return OLD(value)",
    "def NEW(value):\n    try:\n        json.loads(value)\n    except ValueError:\n        return OLD(value)",
    "def NEW(value):\n    open('written', 'w')\n    return OLD(value)",
    "def NEW(value):\n    os.fspath(value)\n    return OLD(value)",
]
FIRST_OF = """
def first_of(value):
    return value[0] if type(value) is list else value['a'] if type(value) is dict else value
"""


@pytest.mark.parametrize("seed", range(len(WRAPPERS)))
def test_a_resource_inside_apply_is_found_or_owned_up_to(run, seed):
    chance = random.Random(seed)
    wrappers = [WRAPPERS[seed], *chance.sample(WRAPPERS, chance.randrange(3))]
    chance.shuffle(wrappers)
    steps = [each.replace("NEW", f"f{i + 1}").replace("OLD", f"f{i}") for i, each in enumerate(wrappers)]
    code = "\n".join([FIRST_OF, "f0 = lambda value: BUILD", *steps, f"{chance.choice(OUTPUTS)}.apply(f{len(steps)})"])
    faulty = run(code.replace("BUILD", "group('inner', 150)"))
    assert faulty.blocks or faulty.gap_lines, code
    assert all(".apply(" in code.strip().split("\n")[line - 1] for line in faulty.gap_lines), code
    harmless = run(code.replace("BUILD", "thing('inner', 150)") + "\ngroup('outer')")
    assert (harmless.blocks, harmless.gap_lines) == (set(), []), code
    assert not Path("written").exists()


@pytest.mark.parametrize(
    "code",
    [
        "first.id.apply(lambda _: group('a', 150))",
        "first.id.apply(lambda i: group(f'a-{i}', 150)); first.size.apply(lambda i: group(f'a-{i}', 50))",
        "Output.all(first.id, 150).apply(lambda both: group('a', both[1], image_id=both[0]))",
        "async def build():\n    return group('a', 150).id\npulumi.export('id', build())",
        "async def build():\n    await asyncio.sleep(0.01)\n    group('a', 150)\npulumi.export('a', {'a': [build()]})",
        "async def build():\n    group('a', 150, image_id=await first.id.future())\nOutput.from_input(build())",
        "first.id.apply(lambda i: pulumi.CustomResource('a:b:C', 'c', {'x': object()})); group('a', 150)",
    ],
)
def test_a_callback_or_coroutine_that_can_be_followed_is_checked(run, code):
    result = run(code)
    assert (result.blocks, result.gap_lines) == ({SHARE_RULE}, [])


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("async def build():\n    await asyncio.sleep(60)\n    group('a')\ntask = asyncio.ensure_future(build())", 2),
        ("async def build():\n    if not await first.id.future():\n        group('a')\npulumi.export('a', build())", 2),
        ("async def build():\n    for a in await first.id.future():\n        group(a)\npulumi.export('a', build())", 2),
        ("def build(i):\n    if i:\n        import not_yet_imported\nfirst.id.apply(build)", 4),
        ("first.id.apply(lambda i: i and getattr(spot.aws, 'Oc' + 'ean')('a'))", 1),
        ("first.id.apply(lambda i: i and pulumi.CustomResource('spotinst:aws/ocean:Ocean', 'a'))", 1),
        ("first.id.apply(lambda i: group(hashlib.sha1(f'{i}'.encode()).hexdigest()))", -5),
        ("def build():\n    if pulumi.runtime.is_dry_run():\n        return\n    group('a')\nbuild()", 2),
        ("if not pulumi.runtime.is_dry_run():\n    group('a')", 1),
    ],
)
def test_what_cannot_be_followed_is_a_gap_with_its_line(run, write, code, line):
    write("not_yet_imported.py", "")
    assert run(code).gap_lines == [line]


@pytest.mark.parametrize(
    "callback",
    [
        "lambda i: f'id is {i}'",
        "json.dumps",
        "lambda i: json.dumps({'Statement': [{'Resource': [i, i + '/*']}]})",
        "lambda i: i.split(':')[1] if i else None",
        "lambda ids: [thing(each) for each in ids]",
        "lambda ids: [spot.aws.OceanTagArgs(key=each, value=made.name) for each in ids]",
        "lambda i: spot.aws.Ocean.get('old', i).name",
        "lambda i: subprocess.run(['touch', 'written'])",
        "lambda i: os.remove(__file__)",
        "lambda i: time.sleep(600)",
        "lambda i: asyncio.sleep(600)",
        "lambda i: i and getattr(made, 'name')",
        "lambda i: exit(3)",
        "print",
    ],
)
def test_a_harmless_callback_leaves_the_run_complete(run, callback):
    result = run(f"made = group('a', 150)\npulumi.export('a', made.id.apply({callback}))")
    assert (result.blocks, result.gap_lines) == ({SHARE_RULE}, [])
    assert not Path("written").exists()


@pytest.mark.parametrize(
    "code",
    [
        "group('a', first.size.apply(lambda size: 150 if size is None else 50))",
        "group('a', first.size.apply(lambda size: len(f'{size}') * 20))",
        "first.size.apply(lambda size: group('a', len(f'{size}') * 20))",
        "first.size.apply(lambda size: group('a', int(size) + 150))",
        "def build(size):\n    try:\n        os.fspath(size)\n    except TypeError:\n        group('a', 150)\n"
        "first.size.apply(build)",
        "def build(size):\n    try:\n        bool(size)\n    except:\n        group('a', 150)\nfirst.size.apply(build)",
    ],
)
def test_a_callback_on_an_unknown_draws_no_false_block(run, code):
    assert not run(code).blocks


# Each sets `taken`, from an unknown X.
TESTS = [
    "taken = isinstance(X, str)",
    "taken = isinstance(X, (list, dict))",
    "taken = type(X) is str",
    "taken = type(X) == list",
    "taken = type(X).__name__ == 'str'",
    "taken = X is None",
    "taken = X is not True",
    "taken = hasattr(X, 'arn')",
    "taken = f'{X}' == '123456789012'",
    "taken = str(X) in ('1', '2')",
    "taken = ('id-' + X).startswith('id-1')",
    "taken = 'prod' in '%s' % X",
    "taken = f'{X}'[:2] != '12'",
    "taken = len(str(X)) > 40",
    "taken = bool(re.match('[0-9]+', f'{X}'))",
    "taken = os.path.isfile(f'{X}.yaml')",
    "taken = X is None and account['other'] is None",
    "try:\n    X.lower()\n    taken = False\nexcept (KeyError, AttributeError):\n    taken = True",
    "try:\n    pulumi.runtime.invoke('cloud:index:getMe', {})\n    taken = False\nexcept Exception:\n    taken = True",
    "taken = True\nwith contextlib.suppress(ValueError):\n    json.loads(X)\n    taken = False",
]
UNKNOWNS = ["account", "me.names[0]", "account.lower()", "[account][0]"]
BRANCHES = [
    "group('a', 150 if taken else 50)",
    "group('a', 50 if taken else 150)",
    "if taken:\n    group('a', 150)",
    "if not taken:\n    group('a', 150)",
]
PLACES = ["BODY", "def main():\n    BODY\nmain()", "class Stack:\n    def __init__(self):\n        BODY\nStack()"]


def placed(chance, body):
    place = chance.choice(PLACES)
    margin = next(line for line in place.split("\n") if "BODY" in line).removesuffix("BODY")
    return place.replace(margin + "BODY", indent(body, margin))


@pytest.mark.parametrize("seed", range(len(TESTS)))
def test_a_branch_on_an_unknown_is_never_taken_in_silence(run, seed):
    chance = random.Random(seed)
    test = TESTS[seed].replace("X", chance.choice(UNKNOWNS))
    for branch in chance.sample(BRANCHES, 2):
        result = run(code := placed(chance, f"{test}\n{branch}"))
        if "else" in branch:  # Either share may be the real one.
            assert (result.blocks, bool(result.gap_lines)) == (set(), True), code
        assert result.blocks or result.gap_lines, code
    harmless = run(code := placed(chance, f"{test}\nthing('a', 150 if taken else 50)\ngroup('b', 150)"))
    assert (harmless.blocks, harmless.gap_lines) == ({SHARE_RULE}, []), code


@pytest.mark.parametrize(
    ("code", "gap_lines"),
    [
        ("if account is None:\n    raise ValueError('no account')\ngroup('a')", []),
        ("assert isinstance(account, str)\ngroup('a')", []),
        ("group('a', 150 if isinstance(account, Output) else 50)", []),
        ("try:\n    group('a', image_id=account)\nexcept Exception as error:\n    print(error)\n    raise", []),
        ("kind = f'prod-{account}'[:4]\ngroup('a', 150 if pulumi.get_project() == 'prod' else 50)", []),
        ("group('a', **({} if account is None else {'image_id': account}))", []),
        ("group('a', 150 if account is None else account)", [1]),
        ("if not pulumi.runtime.is_dry_run():\n    thing('a')\ngroup('a')", []),
        ("x = 1\ngroup('a', 150 if pulumi.get_stack() == 'prod' else 50)", [2]),
        ("group('a', {'prod': 50}.get(pulumi.get_stack(), 150))", [1]),
        ("match account:\n    case str():\n        group('a')\n    case _:\n        group('a', 150)", [1]),
        ("try:\n    os.fspath(account)\nexcept TypeError:\n    group('a', 150)", [1]),
        ("if account is None:\n    open('written', 'w')\n    group('a', 150)", [1]),
    ],
)
def test_which_branches_are_gaps(run, code, gap_lines):
    result = run(code, stack=None)
    assert (result.blocks, result.gap_lines) == (set(), gap_lines)
    assert not Path("written").exists()


TEXTS = [
    "json.dumps({'a': X})",
    "json.dumps([X], indent=2, sort_keys=True)",
    "'-'.join(['k', X])",
    "'-'.join(each for each in ('k', X))",
    "','.join(X)",
    "'k-%s' % X",
    "'k-%(a)d' % {'a': X}",
    "'k-{:>20}'.format(X)",
    "X + '-k'",
    "'k-@'.replace('@', X)",
    "base64.b64encode(X.encode()).decode()",
    "hashlib.sha256(X.encode()).hexdigest()",
    "os.path.join('k', X)",
    "shlex.quote(X)",
    "re.sub('@', X, 'k-@')",
    "string.Template('k-$a').substitute(a=X)",
    "json.loads(X)['a']",
    "str(int(X) + len(X))",
    "sorted(X)[0]",
]


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_text_made_from_an_invoke_is_unknown_and_stops_nothing(run, seed):
    chance = random.Random(seed)
    inner = chance.choice([chance.choice(UNKNOWNS), f"({chance.choice(TEXTS).replace('X', 'account')})"])
    text = TEXTS[seed].replace("X", "account")
    result = run(code := f"group('a', image_id={text}, user_data=json.dumps([{inner}]))\ngroup('b', 150)")
    assert (result.blocks, result.gap_lines) == ({SHARE_RULE}, []), code
    assert [result.source.resources[0].inputs[key] for key in ("imageId", "userData")] == [UNKNOWN] * 2, code


# Each makes a text of BEFORE, an unknown and AFTER.
JOINS = [
    "f'{BEFORE}{account}{AFTER}'",
    "BEFORE + account + AFTER",
    "''.join([BEFORE, account, AFTER])",
    "'%s%s%s' % (BEFORE, account, AFTER)",
    "'{}{}{}'.format(BEFORE, account, AFTER)",
    "BEFORE + hashlib.sha1(str(account).encode()).hexdigest() + AFTER",
    "Output.concat(BEFORE, first.id, AFTER)",
    "Output.concat(Output.concat(BEFORE, account), AFTER)",
    "Output.format('{0}{id}{1}', BEFORE, AFTER, id=first.id)",
    "first.id.apply(lambda i: f'{BEFORE}{i}{AFTER}')",
    "first.id.apply(lambda i: BEFORE + base64.b64encode(f'{i}'.encode()).decode() + AFTER)",
    "Output.all(BEFORE, first.id).apply(lambda both: both[0] + both[1] + AFTER)",
    "Output.all(a=first.id).apply(lambda got: [BEFORE, got['a'], AFTER]).apply(''.join)",
]
ENCODINGS = [
    "text",
    "base64.b64encode(text.encode()).decode()",
    "base64.b64encode(gzip.compress(text.encode())).decode()",
]


@pytest.mark.parametrize("seed", range(len(JOINS)))
def test_a_password_next_to_an_unknown_is_found(run, seed):
    chance = random.Random(seed)
    encoding, text = f"lambda text: {chance.choice(ENCODINGS)}", JOINS[seed]
    value = f"{text}.apply({encoding})" if "first" in text or "Output" in text else f"({encoding})({text})"

    def script(before, after, wrap=""):
        before, after = json.dumps(f"#!/bin/bash\n{before}"), json.dumps(after)
        return run(f"BEFORE, AFTER = {before}, {after}\ngroup('a', user_data={wrap}({value}))")

    line = f"\nexport DB_PASSWORD={PASSWORD}\n"
    parts = chance.choice([(line + "echo ", "\n"), ("echo ", line)])
    found = script(*parts)
    assert (found.blocks, found.source.resources[0].inputs["userData"]) == ({SECRET_RULE}, UNKNOWN), value
    assert [each.since for each in found.findings if each.rule == SECRET_RULE] == ["0.2.0"]
    assert PASSWORD not in str(found.findings)
    assert not script("export DB_PASSWORD=", "\n").blocks, value
    assert not script(*parts, wrap="Output.secret").blocks, value


@pytest.mark.parametrize(
    "part",
    [
        "Output.secret(first.id)",
        "Output.secret('known')",
        "pulumi.CustomResource('a:b:C', 'c', {'result': None}, "
        "pulumi.ResourceOptions(additional_secret_outputs=['result'])).result",
    ],
)
def test_text_with_a_secret_part_is_a_secret(run, part):
    result = run(f"group('a', user_data=Output.concat('export DB_PASSWORD={PASSWORD}\\necho ', first.id, {part}))")
    assert (result.blocks, result.source.resources[0].secrets) == (set(), {("userData",)})


def test_rewritten_code_does_what_it_did(read):
    code = '''
    import dataclasses, enum, typing
    class Base:
        def size(self): return 1
    @dataclasses.dataclass
    class Pool(Base):
        """Text."""
        kinds: typing.ClassVar[list[int | None]] = [1, 2]
        __count: int = 7 % 4
        def size(self): return super().size() + self.__count + len(locals())
    class Tier(enum.Enum):
        LOW = len("ab")
    def numbers():
        try:
            yield (yield 1)
        except KeyError:
            pass
        else:
            yield max([3, 4], key=lambda each: -each)
    match {"a": -1 + 2j}:
        case {"a": -1 + 2j}: matched = type("Made", (), {"a": 5}).a
    table = dict(function=1, log=2)
    table["a"] = [1, 2, 3][1:][-1]
    values = [Pool().size(), Tier.LOW.value, list(numbers()), matched, table, f"{1.5:{'>'}{2 * 2}}", 1 < 2 < 3]
    text = f"{values} {Pool.__doc__} {'{log}'.format(log=0)} {str.upper('a')} {dict.get(table, 'a')}"
    '''
    exec(dedent(code), original := {"__name__": __name__})
    source = read(code + "group('a', image_id=text)")
    assert source.error is None
    assert source.resources[0].inputs["imageId"] == original["text"]
