"""The many legitimate ways in which user data joins a node to its cluster."""

import base64
import gzip

import pytest

from policypack.content.boot.mentions import read_boot_script

BASH = "#!/bin/bash\n"
EKS = f"{BASH}/etc/eks/bootstrap.sh shop"
NODEADM = """MIME-Version: 1.0
Content-Type: multipart/mixed; boundary="B"

--B
Content-Type: application/node.eks.aws

apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  kubelet:
    config:
      registerWithTaints:
        - key: team
          effect: NoSchedule
--B--
"""


def encodings(text):
    return [text, *(base64.b64encode(data).decode() for data in (text.encode(), gzip.compress(text.encode())))]


@pytest.mark.parametrize(
    "text",
    [
        f"{EKS} --kubelet-extra-args '--register-with-taints=team=data:NoSchedule'",
        f'{EKS} --b64-cluster-ca $CA \\\n --kubelet-extra-args "--register-with-taints team:NoExecute"',
        f'{BASH}jq \'.registerWithTaints=[{{"key":"team"}}]\' kubelet-config.json',
        NODEADM,
        '[settings.kubernetes.node-taints]\n"team" = ["data:PreferNoSchedule"]',
        '[settings.kubernetes.node-taints]\nteam = "data:NoSchedule"',
        '<powershell>& "C:\\EKS\\Start-EKSBootstrap.ps1" -KubeletExtraArgs "--register-with-taints=team=a:NoSchedule"',
    ],
)
def test_each_way_to_join_kubernetes_is_read_in_each_encoding(text):
    for script in map(read_boot_script, encodings(text)):
        assert (script.is_run, script.joins_kubernetes, script.runs_external_code) == (True, True, False)
        assert script.taints == {"team"}


@pytest.mark.parametrize(
    ("text", "taints"),
    [
        (f"{EKS}\n# --register-with-taints=team=data:NoSchedule", set()),
        (f'{EKS} --kubelet-extra-args "--node-labels=life=$LIFE"', set()),
        (f"{EKS} --kubelet-extra-args --register-with-taints=a=b:NoSchedule,c.io/d:NoExecute", {"a", "c.io/d"}),
        (f'{EKS} --kubelet-extra-args "--register-with-taints=$TAINTS"', None),
        (f'{EKS} --kubelet-extra-args "--max-pods=50 $MORE"', None),
    ],
)
def test_taints(text, taints):
    script = read_boot_script(text)
    assert (None if script.computes("taint") else script.taints) == taints


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f'{BASH}echo ECS_CLUSTER="shop">>/etc/ecs/ecs.config', {"shop"}),
        (f"{BASH}cat <<'EOF' >> /etc/ecs/ecs.config\nECS_CLUSTER=shop\nEOF", {"shop"}),
        (f"{BASH}echo ECS_CLUSTER=arn:aws:ecs:us-east-1:123456789012:cluster/shop >> ecs.config", {"shop"}),
        (f'{BASH}printf "ECS_CLUSTER=shop\\nECS_LOGLEVEL=info\\n" >> /etc/ecs/ecs.config', {"shop"}),
        (f'{BASH}echo -e "ECS_LOGLEVEL=info\\nECS_CLUSTER=shop" >> /etc/ecs/ecs.config', {"shop"}),
        ('[settings.ecs]\ncluster = "shop"', {"shop"}),
        ("<powershell>Initialize-ECSAgent -EnableTaskIAMRole -Cluster 'shop'</powershell>", {"shop"}),
        ("<powershell>Initialize-ECSAgent -Cluster shop</powershell>", {"shop"}),
        ('<powershell>[Environment]::SetEnvironmentVariable("ECS_CLUSTER", "shop", "Machine")', {"shop"}),
        (f"{BASH}# echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config", set()),
        (f"{BASH}echo ECS_CLUSTER=shop-$STAGE >> /etc/ecs/ecs.config", None),
        (f"{BASH}printf 'ECS_CLUSTER=%s' shop >> /etc/ecs/ecs.config", None),
        (f"{BASH}echo ECS_CLUSTER=NAME > ecs.config\nsed -i s/NAME/shop/ ecs.config", None),
    ],
)
def test_ecs_cluster_names(text, names):
    for script in map(read_boot_script, encodings(text)):
        assert (script.is_run, script.ecs_clusters) == (True, names)


@pytest.mark.parametrize(
    ("text", "runs_external_code"),
    [
        (f"{BASH}curl -fsSL https://example.com/boot | bash", True),
        (f"{BASH}NODEUP_URL=https://example.com/nodeup", True),
        (f"{BASH}/opt/shop/start", True),
        (f"{BASH}bash /var/lib/shop/bootstrap.sh", True),
        ("#include\nhttps://example.com/boot", True),
        (base64.b64encode(bytes(range(128, 256))).decode(), True),
        (f"{EKS}\nID=$(curl -s http://169.254.169.254/latest/meta-data/instance-id)", False),
        (f"{EKS}\nyum install -y htop", False),
    ],
)
def test_a_script_that_hands_over_is_opaque(text, runs_external_code):
    assert read_boot_script(text).runs_external_code is runs_external_code
