"""TypeScript and JavaScript programs. Most tests use JavaScript, which starts in half the time."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from policypack.model.resource import UNKNOWN
from policypack.model.span import Span
from policypack.support.errors import InputError
from tests.support.toolchains import PROGRAMS, add_node_modules

ENCRYPTED = {"secure": "v1:bWFkZS11cA==:bWFkZS11cA=="}
JAVASCRIPT = "name: shop\nruntime: {name: nodejs, options: {typescript: false}}"
# All on one line, so that the line numbers of a test's code start at 2.
OPENING = (
    'const pulumi = require("@pulumi/pulumi"), { Ocean, OceanLaunchSpec } = require("@pulumi/spotinst").aws;'
    'const config = new pulumi.Config(), getSubnets = () => pulumi.runtime.invoke("aws:ec2/getSubnets:getSubnets", {});'
    "module.exports = async () => {"
)


@pytest.fixture(autouse=True)
def _dependencies(pytestconfig, tmp_path):
    add_node_modules(pytestconfig, tmp_path)


@pytest.fixture
def run_code(write, run_stack):
    def run_code(code, config=None, **more):
        write("infra/Pulumi.yaml", JAVASCRIPT)
        write("infra/index.js", f"{OPENING}\n{code.strip()}\n}};")
        return run_stack("infra", config, **more)

    return run_code


def unknown_inputs(resource):
    return {key for key, value in resource.inputs.items() if value is UNKNOWN}


def test_a_component_has_its_urns_aliases_transforms_and_callers(run_stack):
    shutil.copytree(PROGRAMS / "typescript", "infra")
    source = run_stack("infra", {"sizes": {"min": 1, "max": 4}})
    ocean = next(each for each in source.resources if each.name == "web-ocean")
    assert source.complete
    assert ocean.address == "urn:pulumi:prod::shop::acme:infra:Pool$spotinst:aws/ocean:Ocean::web-ocean"
    assert ocean.aliases == (ocean.address.replace("web-", "site-"),)
    assert [ocean.inputs[key] for key in ("maxSize", "spotPercentage", "controllerId")] == [4, 150, "web"]
    assert (ocean.origin, ocean.callers) == (Span("infra/lib/pool.ts", 7), (Span("infra/index.ts", 12),))
    written = {"Pulumi.prod.yaml", *(file.name for file in (PROGRAMS / "typescript").rglob("*"))}
    assert {file.name for file in Path("infra").rglob("*")} == written


@pytest.mark.parametrize(
    ("project", "package", "file"),
    [
        (JAVASCRIPT, {"type": "module", "main": "src/main.js"}, "src/main.js"),
        ("name: shop\nruntime: nodejs\nmain: src/main.ts", {"type": "module"}, "src/main.ts"),
    ],
)
def test_an_es_module_has_its_lines_and_its_unknowns(write, run_stack, project, package, file):
    write("infra/Pulumi.yaml", project)
    write("infra/package.json", package)
    write("infra/tsconfig.json", {"compilerOptions": {"module": "nodenext", "target": "es2022"}})
    lines = [
        'import * as pulumi from "@pulumi/pulumi";\n\n',
        'import { aws } from "@pulumi/spotinst";\n',
        'const ami = await pulumi.runtime.invoke("aws:ec2/getAmi:getAmi", {});\n\n',
        'export const id = new aws.Ocean("main", { imageId: ami.id, maxSize: ami.size * 2 }).id;',
    ]
    write(f"infra/{file}", "".join(lines))
    source = run_stack("infra")
    assert (source.error, source.gaps) == (None, [])
    assert source.resources[0].origin == Span(f"infra/{file}", 6)
    assert unknown_inputs(source.resources[0]) == {"imageId", "maxSize"}


@pytest.mark.recent_node
def test_typescript_that_node_runs_itself_is_followed(write, run_code):
    if subprocess.check_output(["node", "-p", "process.features.typescript"], text=True).strip() != "strip":
        pytest.skip("needs a Node.js that runs TypeScript itself, such as 24")
    write("infra/sizes.mts", 'export { size } from "./size.mts";')
    write("infra/size.mts", "export const size = (count: number): number => count > 2 ? 10 : count * 2;")
    source = run_code('new Ocean("main", { maxSize: require("./sizes.mts").size((await getSubnets()).count) })')
    assert [(gap.place.file, gap.place.line) for gap in source.gaps] == [("infra/size.mts", 1)]


def test_whatever_is_made_of_an_unknown_is_unknown_and_no_gap(run_code):
    code = """
        const subnets = await getSubnets(), network = new pulumi.StackReference("acme/network/prod");
        if (subnets.ids.length < 2) throw new Error("too few");
        const [, , third] = subnets.ids, groups = [];
        for (const id of subnets.groups) groups.push(id);
        const nested = config.requireObject("nested");
        new Ocean("main", {
            region: nested.region,
            name: nested.word,
            subnetIds: subnets.ids.filter(id => id !== "a").map(id => id.trim()),
            keyName: third,
            securityGroups: groups,
            iamInstanceProfile: `arn:aws:iam::${subnets.owner}:instance-profile/a`,
            imageId: pulumi.runtime.invokeOutput("aws:ec2/getAmi:getAmi", {}).id,
            controllerId: network.requireOutput("name"),
            whitelists: await network.getOutputValue("types"),
            minSize: Math.max(subnets.ids.length, 10),
            maxSize: config.requireSecretNumber("size"),
            userData: Buffer.from(`echo ${config.require("word")}`).toString("base64"),
            drainingTimeout: config.getSecretObject("all").seconds,
            fallbackToOndemand: !config.getBoolean("flag"),
        });
        return { subnets };
    """
    config = dict.fromkeys(("size", "word", "all", "flag"), ENCRYPTED)
    source = run_code(code, config | {"nested": {"region": "eu-west-1", "word": ENCRYPTED}})
    assert (source.error, source.gaps) == (None, [])
    assert source.resources[0].inputs["region"] == "eu-west-1"
    assert unknown_inputs(source.resources[0]) == {
        *("name", "subnetIds", "keyName", "securityGroups", "iamInstanceProfile", "imageId", "controllerId"),
        *("whitelists", "minSize", "maxSize", "userData", "drainingTimeout", "fallbackToOndemand"),
    }


def test_rewritten_code_means_what_it_meant(run_code):
    code = """
        class A { #x = 1; static has(a) { return #x in a } }
        let n = 0, [a, b = 2] = "x"
        for (let i = 0; i < 3; i++) n += (n, i) /* a + b */ ** 2
        switch (typeof missing) { case!n ? 0 : "undefined": n = -n - -1 }
        const text = [n, a + b + 1, 1n + 2n, A.has(new A()), "x" in { x: 1 }, null?.[n++], 0 && n++, "" || String(n)]
        const found = [text.no?.list
            .find(n).x, [1, 2].filter(function (x) { return x > this.least }, { least: 1 }), /a/.test("a"), n == null]
        const table = { x: { A, n: 1 } }
        table[a].n++
        if (!A.has(new table[a].A()) || [table[a]][0].n !== 2) throw new Error("changed")
        const maxSize = Math.max(...[1, 2]) + Buffer.from("ab").length
        new Ocean("main", { name: text.join(), maxSize, keyName: found.join().split(",", 4).join(" ") })
    """
    inputs = run_code(code).resources[0].inputs
    assert inputs["keyName"] == " 2 true false"
    assert (inputs["name"], inputs["maxSize"]) == ("-4,x21,3,true,true,,0,-4", 4)


def test_a_search_that_depends_on_an_unknown_is_unknown(run_code):
    code = """
        const { kind, zones } = await getSubnets(), sizes = [{ kind: "a", size: 1 }, { kind: "b", size: 2 }];
        if (!(kind === "a" || sizes.length === 0)) throw new Error("not supported");
        new Ocean("main", {
            maxSize: sizes.find(each => each.kind === kind).size,
            associatePublicIpAddress: sizes.some(each => each.kind === kind),
            monitoring: /^prod/.test(kind),
            ebsOptimized: `${kind}-a`.startsWith("prod"),
            useAsTemplateOnly: ["a", "b"].includes(kind),
            securityGroups: `${kind}`.split(",").filter(id => id.startsWith("sg-")),
            whitelists: ["m5.large", "m6g.large"].filter(type => zones.includes(type)),
            subnetIds: ["subnet-1", kind, undefined].filter(id => id !== undefined).filter(id => id),
            fallbackToOndemand: `prod-${kind}`.startsWith("prod"),
        });
    """
    source = run_code(code)
    assert (source.error, source.gaps) == (None, [])
    inputs = source.resources[0].inputs
    assert (inputs["subnetIds"], inputs["fallbackToOndemand"]) == (["subnet-1", UNKNOWN], True)
    assert unknown_inputs(source.resources[0]) == {
        *("maxSize", "associatePublicIpAddress", "monitoring", "ebsOptimized", "useAsTemplateOnly"),
        *("securityGroups", "whitelists"),
    }


def test_a_test_of_whether_an_unknown_is_there_is_followed(run_code):
    code = """
        const { role } = await getSubnets();
        if (role === undefined) new OceanLaunchSpec("fallback", {});
        new Ocean("main", { iamInstanceProfile: role === null || role === void 0 ? "as compilers write ??" : role });
    """
    assert [gap.place.line for gap in run_code(code).gaps] == [3]


def test_an_entry_of_a_table_is_unknown_unless_it_may_be_code(run_code):
    code = """
        const { zone } = await getSubnets(), images = { a: "ami-1" }, sizes = { a: { max: 3 } }, key = "a";
        new Ocean("main", { imageId: images[zone], maxSize: sizes[zone].max, minSize: sizes[(0, key) /* ] */ ].max });
    """
    source = run_code(code)
    assert (source.complete, unknown_inputs(source.resources[0])) == (True, {"imageId", "maxSize"})
    assert source.resources[0].inputs["minSize"] == 3
    more = 'const step = { a: { run() {} } }[zone];\nnew pulumi.CustomResource("a:b:C", "all", sizes[zone].max)'
    assert [gap.place.line for gap in run_code(code.rstrip() + "\n" + more).gaps] == [4, 5]


@pytest.mark.parametrize(
    "test", ["[...ids].length === 3", '!new Set(ids).has("a")', '`${kind}`.toUpperCase() === "PUBLIC"']
)
def test_a_test_of_a_copy_of_an_unknown_is_followed(run_code, test):
    source = run_code(f'const {{ ids, kind }} = await getSubnets();\nif ({test}) new Ocean("main", {{}})')
    assert [gap.place.line for gap in source.gaps] == [3]


def test_config_that_is_read_as_a_secret_stays_out_of_an_error(run_code):
    code = 'config.requireSecret("word").apply(word => { throw new Error(`bad ${word}`) })'
    error = str(run_code(code, {"word": "horse"}).error)
    assert "index.js:2: the program failed" in error
    assert "horse" not in error


def test_a_fallback_for_an_unknown_is_a_gap_if_it_builds(run_code):
    code = """
        const { id, name } = await getSubnets();
        const first = id ?? new Ocean("first", {}).id;
        const second = id !== null && id !== void 0 ? id : new Ocean("as compilers write it", {}).id;
        new OceanLaunchSpec("main", { oceanId: first, name: name?.text ?? pulumi.getStack() });
    """
    assert [gap.place.line for gap in run_code(code).gaps] == [3, 4]


def test_what_is_built_when_a_lookup_fails_is_a_gap(run_code):
    code = """
        try { new Ocean("main", { subnetIds: (await getSubnets()).ids }) } catch (error) { console.error(error) }
        const exists = async () => { try { await getSubnets(); return true } catch { return false } };
        if (!(await exists())) new Ocean("first", {});
        await getSubnets().catch(() => new Ocean("second", {}));
    """
    source = run_code(code)
    assert (source.error, [gap.place.line for gap in source.gaps]) == (None, [3, 5])


def test_what_only_a_deploy_builds_is_a_gap(run_code):
    code = """
        if (!pulumi.runtime.isDryRun()) require("fs").writeFileSync("deployed", "");
        if (!pulumi.runtime.isDryRun()) new Ocean("main", {});
    """
    assert [gap.place.line for gap in run_code(code).gaps] == [3]
    assert not Path("infra/deployed").exists()


def test_a_gap_in_a_helper_of_the_compiler_has_the_line_that_needs_it(write, run_stack):
    write("infra/Pulumi.yaml", "name: shop\nruntime: nodejs")
    write("infra/tsconfig.json", {"compilerOptions": {"target": "es2016"}})
    lines = [
        'import * as pulumi from "@pulumi/pulumi"; // For spotinst.',
        'pulumi.runtime.invoke("aws:ec2/getAmi:getAmi", {}).then(async ami => {',
        "    const { id, ...rest } = ami; });",
    ]
    write("infra/index.ts", "\n".join(lines))
    assert [gap.place.line for gap in run_stack("infra").gaps] == [3]


def test_transforms_reach_invokes_and_work_on_either_side_of_a_test(run_code):
    code = """
        if (config.getBoolean("verbose")) console.log("this builds nothing");
        pulumi.runtime.registerInvokeTransform(({ opts }) => ({ args: { tier: "private" }, opts }));
        new Ocean("main", { subnetIds: (await getSubnets()).ids });
    """
    private = {"function": "aws:ec2:getSubnets", "arguments": {"tier": "private"}, "result": {"ids": ["private"]}}
    answers = {"invokes": [private, {"function": "aws:ec2:getSubnets", "result": {"ids": ["public"]}}]}
    source = run_code(code, {"verbose": ENCRYPTED}, answers=answers)
    assert (source.complete, source.resources[0].inputs["subnetIds"]) == (True, ["private"])


def test_a_callback_on_an_unknown_is_followed_without_its_side_effects(run_code):
    code = """
        const { id } = new Ocean("main", {}), save = text => require("fs").writeFileSync("kubeconfig", text);
        id.apply(text => text.length > 3 ? text.toUpperCase() : JSON.parse(text));
        pulumi.all([id, 5]).apply(async ([oceanId, size]) => {
            save(await oceanId);
            new OceanLaunchSpec("late", { oceanId, rootVolumeSize: size });
        });
    """
    source = run_code(code)
    assert (source.error, source.gaps) == (None, [])
    late = source.resources[1]
    assert (late.origin.line, late.inputs["oceanId"], late.inputs["rootVolumeSize"]) == (6, UNKNOWN, 5)
    assert not Path("infra/kubeconfig").exists()


def test_a_callback_that_fails_on_a_stand_in_is_a_gap_only_if_it_may_build(write, run_code):
    helpers = """
        exports.merged = tags => ({ ...tags, team: "a" });
        exports.built = tags => new (require("@pulumi/spotinst").aws.Ocean)("late", exports.merged(tags));
    """
    write("infra/helpers.js", helpers)
    code = """
        const { id } = new Ocean("main", {}), helpers = require("./helpers"), steps = { last: helpers.built };
        id.apply(text => helpers.merged(text));
        id.apply(text => helpers.built(text));
        id.apply(text => steps.last(text));
        (step => id.apply(text => step(text)))(helpers.built);
        id.apply(text => [text].map(helpers.built));
        id.apply(text => { try { return helpers.merged(text) } catch { return {} } });
        id.apply(text => { try { return helpers.built(text) } catch { return {} } });
        const util = helpers;
        id.apply(text => util.built(text));
        const tables = { steps }, name = "steps";
        id.apply(text => [text].map(tables[name].last));
    """
    assert sorted(gap.place.line for gap in run_code(code).gaps) == [4, 5, 6, 7, 9, 11, 13]


def test_an_error_that_a_stand_in_may_have_caused_is_a_gap_when_it_is_caught(run_code):
    code = """
        const { owner } = await getSubnets(), fs = require("fs");
        if (owner !== "123456789012") { console.error("wrong account"); process.exit(1); }
        try { fs.readFileSync("optional") } catch {}
        await fs.promises.readFile("optional").catch(() => "");
        try { new URL(owner); new Ocean("a", {}) } catch (error) { console.error(error) }
        const main = async () => { require("assert").strictEqual(owner, "123456789012"); new Ocean("b", {}) };
        main().catch(console.error);
    """
    source = run_code(code)
    assert (source.error, [gap.place.line for gap in source.gaps]) == (None, [6, 8])
    assert "function: 'aws:ec2/getSubnets:getSubnets'" in source.gaps[0].fix


def test_each_place_that_may_build_more_is_a_gap(run_code):
    code = """
        const subnets = await getSubnets(), { id } = new Ocean("main", {});
        if (subnets.isDefault) console.log("this builds nothing");
        for (const each of subnets.ids) new OceanLaunchSpec(`a-${each}`, {});
        subnets.ids.map((each, index) => new OceanLaunchSpec(`b-${index}`, {}));
        for (let i = 0; i < subnets.count; i++) new OceanLaunchSpec(`c-${i}`, {});
        if (subnets.kind === "public") new OceanLaunchSpec("d", {});
        id.apply(text => new OceanLaunchSpec("e", { ...text }));
        new pulumi.ComponentResource("acme:index:Cluster", "f", {}, {}, true);
    """
    source = run_code(code)
    assert source.error is None
    assert sorted(gap.place.line for gap in source.gaps) == [4, 5, 6, 7, 8, 9]


def test_a_use_that_cannot_be_followed_leaves_omitted_inputs_unknown_until_it_is_answered(run_code):
    code = 'const subnets = await getSubnets(); new Ocean("main", { ...subnets.inputs, imageId: subnets.more })'
    source = run_code(code)
    assert ["function: 'aws:ec2/getSubnets:getSubnets'" in gap.fix for gap in source.gaps] == [True]
    assert source.resources[0].inputs["subnetIds"] is UNKNOWN
    answer = {"function": "aws:ec2:getSubnets", "result": {"inputs": {"maxSize": 3}}}
    answered = run_code(code, answers={"invokes": [answer]})
    assert (answered.complete, answered.resources[0].inputs["maxSize"]) == (True, 3)
    assert unknown_inputs(answered.resources[0]) == {"imageId"}


def test_config_that_an_environment_may_set_is_unknown(run_code):
    source = run_code('new Ocean("main", { maxSize: config.getNumber("size") ?? 0 })', environment=["shared"])
    assert (source.complete, unknown_inputs(source.resources[0])) == (True, {"maxSize"})


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('JSON.parse(config.require("password").slice(1))', "index.js:2: the program failed: SyntaxError\nThe error's"),
        ('require("@acme/missing")', "Cannot find module '@acme/missing'\nInstall its dependencies"),
        ("const a = ;", "index.js:2: the program does not compile: Unexpected token"),
        ('new Ocean("a", {}); new Ocean("a", {})', "two resources have the URN"),
        ("process.exit(0)", "index.js:2: the program failed: it ended with status 0"),
    ],
)
def test_a_failure_says_what_it_is_and_shows_no_secret(run_code, code, expected):
    error = str(run_code(code, {"password": "correct-horse"}).error)
    assert expected in error
    assert "rect" not in error


def test_a_syntax_error_in_typescript_has_its_line(write, run_stack):
    write("infra/Pulumi.yaml", "name: shop\nruntime: nodejs")
    write("infra/index.ts", "\nconst size: number = ;")
    assert str(run_stack("infra").error).startswith("infra/index.ts:2: the program does not compile: TS1109")


def test_a_typescript_with_no_compiler_to_call_says_what_to_install(write, run_stack, tmp_path):
    sdk = (tmp_path / "node_modules/@pulumi/pulumi").resolve()
    write("infra/Pulumi.yaml", "name: shop\nruntime: {name: nodejs, options: {nodeargs: --require ./seven.cjs}}")
    write("infra/index.ts", "")
    # All that TypeScript 7 exports is its version.
    seven = f'const id = require.resolve("typescript", {{ paths: [{str(sdk)!r}] }});'
    write("infra/seven.cjs", seven + 'require.cache[id] = { id, loaded: true, exports: { version: "7.1.2" } };')
    assert "TypeScript 7.1.2; run `npm install --save-dev typescript@6`" in str(run_stack("infra").error)


def test_a_project_without_its_dependencies_says_what_to_run(run_code, tmp_path):
    (tmp_path / "node_modules").unlink()
    assert "`npm install`" in str(run_code("").error)


def test_a_hang_is_stopped(run_code):
    with pytest.raises(InputError, match="--program-timeout"):
        run_code("for (;;);", time_limit=0.5)


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the processes in /proc")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_or_file_outlives_the_command(write, tmp_path, number):
    write("infra/Pulumi.yaml", JAVASCRIPT)
    child = 'require("child_process").spawn("sleep", ["600"], { detached: true });'
    write("infra/index.js", child + 'require("fs").mkdirSync("ran"); for (;;);')
    for stack in ("dev", "test", "prod"):
        write(f"infra/Pulumi.{stack}.yaml", "config: {}")
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "policypack", "check", "infra", "--run"]

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def runs_here(process):
        with suppress(OSError):
            return process.name != str(os.getpid()) and (process / "cwd").readlink().is_relative_to(tmp_path)

    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(temporary)}) as process:
        wait_until(Path("infra/ran").exists)
        process.send_signal(number)
    wait_until(lambda: not any(map(runs_here, Path("/proc").glob("[0-9]*"))) and not any(temporary.iterdir()))
