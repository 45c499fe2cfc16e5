"""Each kind of mistake in boot data, beside what only looks like it. A ? marks a fault that is not proved."""

import base64
import gzip
import random
import re

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.content.boot.reading import Reading
from policypack.content.boot.settings import setting_in
from policypack.view.stack import Stack
from tests.support.checking import DistinctChecker, example_resource, message

BASH = "#!/bin/bash\n"
CALL = "/etc/eks/bootstrap.sh"
JOIN = f"{BASH}{CALL} shop"
KUBELET = f"{JOIN} --kubelet-extra-args"
ROLE = "--node-labels=node-role.kubernetes.io/a=b"
ECS = "/etc/ecs/ecs.config"
HEAD = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n"
NODE = f"{HEAD}  cluster:\n    name: shop\n    apiServerEndpoint: https://a\n"
NODE += "    certificateAuthority: Y2E=\n    cidr: 172.20.0.0/16\n"
TOML = '[settings.kubernetes]\ncluster-name = "shop"\napi-server = "https://a"\ncluster-certificate = "Y2E="\n'
NODEADM, SHELL = "application/node.eks.aws", "text/x-shellscript"
METADATA = "http://169.254.169.254/latest/meta-data/ami-id"
TOKEN = 'T=$(curl -X PUT http://169.254.169.254/latest/api/token -H "X-aws-ec2-metadata-token-ttl-seconds: 9")\n'


def mime(*parts, gap="\n"):
    body = "".join(f"--B\nContent-Type: {kind}\n{gap}{text}\n" for kind, text in parts)
    return f'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n{body}--B--\n'


def encoded(text):
    return base64.b64encode(text if isinstance(text, bytes) else text.encode()).decode()


CASES = [
    (f"\ufeff{JOIN}", "never-runs 1"),
    (f"# Ours\n{JOIN}", "never-runs 2"),
    ("# cloud-config\nruncmd: [date]", "never-runs 1"),
    ("\n#cloud-config\nruncmd: [date]", ""),
    (f"## template: jinja\n{KUBELET} '--node-labels=id={{{{ v1.id }}}}'", ""),
    (f"{KUBELET} '--node-labels=id={{{{ v1.id }}}}'", "placeholder 2"),
    (encoded(encoded(TOML)), "never-runs 1"),
    (encoded(encoded(NODE)), ""),
    (encoded(gzip.compress(TOML.encode())), ""),
    (encoded(gzip.compress(b"<powershell>dir</powershell>")), "never-runs 1"),
    ("<script>\ndir\n", "unreadable 1"),
    ("<powershell>\n$page = @'\n<script>\n'@\n</powershell>", ""),
    ("#cloud-config\nruncmd:\n  - a\n - b", "unreadable 4"),
    ("#cloud-config\nyum install -y jq", "unreadable 2"),
    ("#cloud-config\nruncmd:\n  - !Sub a", "unreadable 3"),
    ("#cloud-config\nruncmd:\n  - echo a: b", "unreadable? 3"),
    (f"#cloud-config\nruncmd:\n  - date\n  - [{CALL}, --x, shop]", "bootstrap-name 4"),
    (mime((SHELL, JOIN)).replace('"B"', '"C"'), "unreadable 2"),
    (mime((SHELL, JOIN), gap=""), ""),
    (mime((NODEADM, NODE), gap=""), "unreadable 6"),
    (mime(("text/x-shell", JOIN)), "never-runs 7"),
    (mime((SHELL, JOIN)).partition("\n")[2], "never-runs 1"),
    (mime((NODEADM, NODE)).partition("\n")[2], ""),
    (mime((NODEADM, NODE), (NODEADM, f"{HEAD}  kubelet: {{flags: [--v=2]}}")), ""),
    (mime((NODEADM, NODE), (SHELL, f"{BASH}date\n{CALL}")), "bootstrap-name 21"),
    (mime((NODEADM, HEAD), (SHELL, f"{BASH}nodeadm init -c file:///etc/own")), "node-config? 7"),
    (NODE.replace("apiServer", "apiserver"), "node-config 5"),
    (NODE.replace("Y2E=", "not base64"), "node-config 7"),
    (NODE.replace("shop", "${name}"), "placeholder 5"),
    (f"{NODE}  kubelet:\n    flags: --v=2", "node-config 10"),
    (f"{NODE}  kubelet:\n    flags:\n    - --v=2\n    - {ROLE}", "label 12"),
    (f"{NODE}---\n", ""),
    (f"{TOML}[settings.kubernetes.node-labels]\nspot = true", "bottlerocket-setting 6"),
    (f'{TOML}[settings.kubernetes.node-taints]\na = ["b:NO_SCHEDULE"]', "taint 6"),
    (f"{TOML}max-pods = many", "unreadable 5"),
    ('  [settings.ecs]\n  cluster = "shop"', ""),
    (f"{BASH}{CALL} --kubelet-extra-args --v=2", "bootstrap-name 2"),
    (f"{BASH}{CALL} --use-max-pods shop", "bootstrap-name 2"),
    (f'{BASH}{CALL} "$(cat /etc/name)"', ""),
    (f"{BASH}{CALL} $NAME", "placeholder 2"),
    (f"{BASH}. /etc/ours\n{CALL} $NAME", ""),
    (f"{BASH}sed -i s/a/b/ {CALL}\n{CALL} --ours shop", "bootstrap-name? 3"),
    (f"{BASH}cat > /root/notes <<'EOF'\n{CALL}\n${{var.a}}\nEOF", ""),
    (f"{JOIN}\n  --use-max-pods false", "lost-arguments 3"),
    (f"{JOIN} \\ \n  --use-max-pods false", "lost-arguments 3"),
    (f"{BASH}A='--v=2 --max-pods=9'\n{CALL} shop --kubelet-extra-args $A", "lost-arguments 3"),
    (f"{BASH}KUBELET_EXTRA_ARGS=--v=2\n{CALL} shop", "lost-arguments 2"),
    (f"{BASH}export KUBELET_EXTRA_ARGS={ROLE}\n{CALL} shop", "label 3"),
    (f"{JOIN} \\\n --kubelet-extra-args '{ROLE}'".replace("\n", "\r\n"), "label 3"),
    (f'{BASH}join() {{ {CALL} shop --kubelet-extra-args "$1"; }}\njoin {ROLE}', "label 2"),
    (f"{BASH}if [ -f /a ]; then {CALL} shop --kubelet-extra-args {ROLE}; fi", "label? 2"),
    (f"{KUBELET} --node-labels=topology.kubernetes.io/zone=a,x-k8s.io/a=b", ""),
    (f"{KUBELET} --register-with-taints=a=b", "taint 2"),
    (f'{KUBELET} "--register-with-taints=$(cat /etc/taints)"', ""),
    (f"{BASH}echo '${{var.a}}'", ""),
    (f'{BASH}echo "a ${{var.a}}"', "placeholder 2"),
    (f"{BASH}cat <<EOF\na\n EOF\ndate", "shell-syntax 2"),
    (f"{BASH}cat <<-EOF\na\n\tEOF\necho $((1<<2))", ""),
    (f"{BASH}if true; then\ndate", "shell-syntax 2"),
    (f"{BASH}echo ECS_CLUSTER=${{name}} >> {ECS}", "placeholder 2"),
    (f'{BASH}cat >> {ECS} <<EOF\nA=b\nECS_INSTANCE_ATTRIBUTES={{"a": 1}}\nEOF', "ecs-attributes 4"),
    (f'{BASH}echo "ECS_INSTANCE_ATTRIBUTES={{\\"a\\":\\"$(date)\\"}}" >> {ECS}', ""),
    (f"{BASH}systemctl enable ecs && sudo systemctl restart ecs.service", "ecs-deadlock 2"),
    (f"{BASH}systemctl restart ecs &\nsystemctl enable ecs\nsystemctl start ecs-other", ""),
    (f"{BASH}echo Calling [toString] on an [Output<T>] is not supported.", "output-as-text 2"),
]


def faults(text):
    found = Reading(text).data.faults
    return ", ".join({f"{each.mistake}{'' if each.is_proved else '?'} {each.place.line}" for each in found})


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_faults_and_their_lines(text, expected):
    assert faults(text) == expected


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{BASH}URL=http://169.254.169.254\nwget -qO- $URL/latest/meta-data/ami-id", 3),
        (f"{BASH}{TOKEN}curl -s {METADATA}", 3),
        (f'{BASH}{TOKEN}curl \\\n -H "X-aws-ec2-metadata-token: $T" {METADATA} || curl {METADATA}', None),
        (f"{BASH}# curl {METADATA}\niptables -A FORWARD -d 169.254.169.254 -j DROP", None),
        (f"<powershell>\nInvoke-RestMethod {METADATA}\n</powershell>", 2),
    ],
)
def test_requests_without_a_token(text, line):
    place = Reading(text).data.request_without_token
    assert (place and place.line) == line


def test_damaged_boot_data_never_crashes_and_a_plain_script_hides_no_fault():
    rng, texts = random.Random(1), [text for text, _ in CASES] + [JOIN, f"{KUBELET} '--node-labels=a=b'"] * 20
    plain = 0
    for _ in range(1500):
        text, other = rng.choice(texts), rng.choice(texts)
        cut, start = rng.randrange(len(text) + 1), rng.randrange(len(other))
        reading = Reading(text[:cut] + other[start : start + rng.randrange(30)] + text[cut + rng.randrange(3) :])
        data = reading.data
        found = [*data.faults, *data.kubelet.removed_flags(), *filter(None, [data.request_without_token])]
        plain += reading.is_plain
        assert not (reading.is_plain and found), reading.text
    assert plain > 50


@pytest.mark.parametrize(
    ("text", "certainty"),
    [
        (f"{BASH}sudo bash /opt/harden.sh --all", [True]),
        ("#cloud-config\nruncmd:\n  - [/opt/harden.sh]", [True]),
        (f"{BASH}[ -f /a ] && /opt/harden.sh", [False]),
        (f"{BASH}exit 0\n/opt/harden.sh", [False]),
        (f"{BASH}# /opt/harden.sh\necho /opt/harden.sh\nchmod +x /opt/harden.sh", []),
    ],
)
def test_which_commands_run(text, certainty):
    assert [is_certain for _, is_certain in Reading(text).data.commands(re.compile("/opt/harden"))] == certainty


@pytest.mark.parametrize(
    ("text", "kind", "key", "value"),
    [
        (NODE, "node-config", "spec.cluster.name", "shop"),
        (TOML, "bottlerocket", "settings.kubernetes.cluster-name", "shop"),
        ("#cloud-config\nssh_pwauth: false", "cloud-config", "ssh_pwauth", "false"),
        (f"{BASH}printf '%s\\n' A=1 B=2 A=3 > {ECS}", "ecs", "A", "3"),
        (f"{BASH}echo A=1 > {ECS}\necho B=1 | tee {ECS}", "ecs", "A", None),
    ],
)
def test_settings(text, kind, key, value):
    assert setting_in(Reading(text).data, kind, key).value == value


def messages(rule, *resources):
    checker = DistinctChecker([ActiveRule(builtin_rules()[rule], "mandatory", {})])
    made = [example_resource(*resource) for resource in resources]
    found = [*checker.check_resource(made[0]), *checker.check_stack(Stack(made))]
    return [message(each) for each in found if each.status == "failed"]


def test_a_finding_names_the_line_of_a_secret_script_and_quotes_none_of_it():
    script = {"$secret": f"{BASH}date\n{CALL} --hush=quiet shop"}
    [text] = messages("bootstrap-without-cluster-name", ("aws/ocean", "main", {"userData": script}))
    assert text.startswith("userData, line 3: ")
    assert "hush" not in text


@pytest.mark.parametrize(("own", "count"), [({}, 1), ({"userData": NODE}, 0)])
def test_a_template_is_judged_only_if_a_group_inherits_it(own, count):
    cluster = ("aws/ocean", "main", {"useAsTemplateOnly": True, "userData": HEAD})
    assert (
        len(messages("invalid-node-config", cluster, ("aws/oceanLaunchSpec", "a", {"oceanId": "main", **own}))) == count
    )


@pytest.mark.parametrize(("version", "counts"), [("1.26", [0, 0]), ("1.29", [0, 1]), ("1.30", [1, 0])])
def test_a_removed_flag_blocks_only_if_no_allowed_kubelet_has_it(version, counts):
    stack = [("aws/ocean", "main", {"userData": f"{KUBELET} --container-runtime=remote"})]
    stack.append(("aws-eks-cluster", "eks", {"name": "shop", "version": version}))
    assert [len(messages(rule, *stack)) for rule in ("removed-kubelet-flag", "outdated-kubelet-flag")] == counts


@pytest.mark.parametrize(("text", "count"), [(JOIN, 1), (NODE, 0), (f"{BASH}date", 0)])
def test_a_public_parameter_proves_the_family(text, count):
    path = "/aws/service/eks/optimized-ami/1.32/amazon-linux-2023/x86_64/standard/recommended/image_id"
    stack = [("aws/ocean", "main", {"userData": text, "imageId": "image"}), ("aws-parameter", "image", {"name": path})]
    assert len(messages("boot-data-for-other-image", *stack)) == count


@pytest.mark.parametrize(
    ("text", "count"), [(f"{TOML}node-labels.'a.io/b' = 'c'", 0), (f"{KUBELET} --node-labels=a.io/b=d", 1)]
)
def test_a_label_must_have_its_declared_value(text, count):
    group = ("aws/oceanLaunchSpec", "a", {"userData": text, "labels": [{"key": "a.io/b", "value": "c"}]})
    assert len(messages("label-not-in-user-data", group)) == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('{"ECSAgentConfiguration": {"Cluster": "shop"}}', 0),
        ('{"ECSAgentConfiguration": {"Cluster": "other"}}', 1),
        (f"{BASH}echo ECS_CLUSTER=shop >> {ECS}\necho A=b > {ECS}", 1),
        (f"{BASH}echo ECS_CLUSTER=shop >> {ECS}\necho ECS_CLUSTER=other >> {ECS}", 1),
        (f"{BASH}echo ECS_CLUSTER=other >> {ECS}\necho ECS_CLUSTER=shop >> {ECS}", 0),
    ],
)
def test_the_ecs_cluster_that_counts(text, count):
    assert len(messages("node-cannot-join", ("ecs/ocean", "main", {"clusterName": "shop", "userData": text}))) == count


def test_an_open_quote_is_placed_where_the_quotes_stop_pairing_up():
    text = mime((SHELL, f'{BASH}echo "a\necho "b"\necho "c"'))
    [found] = messages("unclosed-quote-in-script", ("aws/ocean", "main", {"userData": text}))
    assert found.startswith("userData, line 8: ")
