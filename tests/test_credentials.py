"""What counts as a credential in text. Every one here is made up, and put together so that scanners pass it by."""

import base64
import gzip
import random

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.content.credentials import credentials_in, holds_credential, named_credential
from policypack.content.decoding import DECODING_LIMIT
from tests.support.checking import DistinctChecker, example_resource, message

BODY = "a1B2c3D4e5" * 9
PEM = "-----BEGIN RSA " + "PRIVATE KEY-----"
CERTIFICATE = f"-----BEGIN CERTIFICATE-----\nMII{BODY[:61]}\n-----END CERTIFICATE-----\n"


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


CREDENTIALS = {
    "a private key": [f"{PEM}\n{BODY}", f'{{"private_key": "{PEM}\\n{BODY}"}}', f"{PEM}\nProc-Type: 4,ENCRYPTED"],
    "an AWS access key": ["export AWS_ACCESS_KEY_ID=AKIA" + BODY[:16].upper(), "ASIA" + BODY[:16].upper()],
    "a GitHub token": [f"git clone https://ghp_{BODY[:36]}@github.com/shop/app", f"github_pat_{BODY}"],
    "a GitLab token": [f"glpat-{BODY[:20]}"],
    "a Slack token": [f"xoxb-{'12' * 6}-{BODY[:24]}"],
    "a Slack webhook": [f"curl https://hooks.slack.com/services/T0AB/B0CD/{BODY[:24]}"],
    "a Teams webhook": [f"https://shop.webhook.office.com/webhookb2/1a-2b@3c-4d/IncomingWebhook/{BODY[:32]}/5e"],
    "a Discord webhook": [f"https://discord.com/api/webhooks/1234/{BODY}"],
    "a PagerDuty key": [f"https://events.pagerduty.com/integration/{BODY[:32]}/enqueue"],
    "a Google API key": [f"AIza{BODY[:35]}"],
    "a Google OAuth credential": [f"ya29.{BODY}"],
    "an Azure storage key": [f"AccountName=shop;AccountKey={BODY[:86]}==;"],
    "an Azure SAS token": [f"https://shop.blob.core.windows.net/a?sv=2022-11-02&sig={BODY[:43]}%3D"],
    "an Azure client secret": [f"abc8Q~{BODY[:34]}"],
    "a JSON web token": [f"eyJ{BODY[:17]}.eyJ{BODY}.{BODY[:43]}"],
    "a cluster join token": [
        "kubeadm join 10.0.0.1:6443 --token abcdef." + "a1b2" * 4,
        f"docker swarm join --token SWMTKN-1-{BODY.lower()}",
    ],
    "a Vault token": [f"vault login hvs.{BODY}"],
    "a service's API key": [f"sk_live_{BODY[:24]}", f"npm_{BODY[:36]}"],
    "a password in a URL": ["postgres://shop:madeup@db/shop", "redis://:made%40up%21@cache:6379"],
    "an authorization header": [f'curl -H "Authorization: Bearer {BODY[:40]}" https://api.example.com'],
    "a registry login": [f'ECS_ENGINE_AUTH_DATA={{"r.example.com":{{"auth":"{encoded("shop:made-up-42")}"}}}}'],
    "a password": [
        "export DB_PASSWORD=madeup",
        "DB_PASSWORD='made$up!'",
        "DB_PASSWORD=M@de$$up1",
        'DB_PASSWORD="made up of words"',
        "DB_PASS=madeup42",
        "PASS=madeup42",
        "PGPASSWORD=madeup psql -h db",
        "DB_PASSWORD_PROD=madeup",
        'echo "DB_PASSWORD=madeup" >> /etc/environment',
        "docker run -e MYSQL_ROOT_PASSWORD=madeup mysql",
        "password: madeup",
        "  - password: made-up-42 # for now",
        "password=madeup",
        "password = madeup42",
        "spring.datasource.password=madeup",
        '{"password":"madeup"}',
        'echo "{\\"password\\": \\"madeup\\"}"',
        'config["password"] = "madeup"',
        '$adminPassword = "madeup"',
        "Server=db;User Id=shop;Password=madeup42;",
        "setup --password madeup42 --quiet",
        "setup --db-password=madeup",
        "echo 'root:madeup' | chpasswd",
        "chpasswd:\n  list: |\n    root:madeup",
        "echo madeup | passwd --stdin root",
        "echo madeup | docker login -u shop --password-stdin",
        "mysql -u root -pmadeup shop",
        "sshpass -p madeup ssh db",
        "docker login -u shop -p madeup",
        "curl -s -u shop:madeup https://example.com",
        "CREATE USER shop IDENTIFIED BY 'madeup';",
        "ALTER USER shop WITH PASSWORD 'madeup';",
        'ConvertTo-SecureString "madeup" -AsPlainText -Force',
        "net user Administrator Madeup42",
        "requirepass madeup",
        "<Password>madeup</Password>",
    ],
    "a token": [f"SPOTINST_TOKEN={BODY[:64]}", "API_TOKEN=made-up-words", f"./config.sh --token {BODY[:29]}"],
    "a secret": ["CLIENT_SECRET=made-up-words", "SECRET=madeupwords42", f"DB_SECRET={BODY[:20]}"],
    "a key": [
        f"DD_API_KEY={BODY[:32]} bash install.sh",
        f"aws_secret_access_key = {BODY[:20]}/{BODY[:19]}",
        f"export AWS_SECRET_ACCESS_KEY=/{BODY[:39]}",
        f"aws configure set aws_secret_access_key {BODY[:40]}",
        "AWS_SECRET_ACCESS_KEY=" + "MADEUPMADEUPa/" * 2 + "MADEUPmadeup",
        f"license_key: {BODY[:40]}",
        f"SECRET_KEY_BASE={BODY}",
        f"https://example.com/v1?api_key={BODY[:32]}&page=2",
    ],
}

HARMLESS = r"""
DB_PASSWORD=$PASSWORD
DB_PASSWORD="${PASSWORD}"
DB_PASSWORD='${db_password}'
DB_PASSWORD="prefix-$suffix"
DB_PASSWORD=$(aws secretsmanager get-secret-value --secret-id prod/db1 --query SecretString)
DB_PASSWORD=`cat /run/db`
DB_PASSWORD={{ db_password }}
DB_PASSWORD="{{resolve:ssm-secure:db:1}}"
DB_PASSWORD=%DB_PASSWORD%
DB_PASSWORD=<your password>
DB_PASSWORD=__DB_PASSWORD__
DB_PASSWORD=CHANGE_ME
DB_PASSWORD=changeme
SSM_PASSWORD=shop-db-password
CONSUL_HTTP_TOKEN=anonymous
let pass=pass+1
gcloud secrets versions access latest --secret="database2024"
SPOTINST_TOKEN=pleaseAddYourToken
secret_key = "secret_key"
curl -u user:password/token https://example.com
DB_PASSWORD=xxxxxxxx
DB_PASSWORD=
DB_PASSWORD=""
DB_PASSWORD=/run/secrets/db
DB_PASSWORD=prod/shop/db
DB_PASSWORD=ssm:/prod/db1
DB_PASSWORD=@Microsoft.KeyVault(SecretUri=https://shop.vault.azure.net/secrets/db1)
DB_PASSWORD_FILE=db1.secret
DB_PASSWORD_PARAMETER=shop-db-1
MYSQL_ALLOW_EMPTY_PASSWORD=yes
: "${DB_PASSWORD:?must be set}" "${TOKEN:-}" "${TOKEN:=$1}"
if [ "$PASSWORD" = "absent" ]; then echo "Password: not found in SSM"; fi
read -p "Password: " answer; echo "done"
sed -i "s/^password=.*/password=$NEW/" my.cnf
sed -i 's/DB_PASSWORD=PLACEHOLDER/DB_PASSWORD='"$NEW"'/' app.env
grep 'password='|cut -d'=' -f2
printf 'password=%s\n' "$value"
password = os.environ["DB_PASSWORD"]
password = secret1["password"]
connect(user=user, password=db_password)
    password=args.password
token = response.text
url = "https://example.com/?token="+token+"&page=2"
$password = Get-SSMParameterValue -Name db1
$password = ConvertTo-SecureString $plain -AsPlainText -Force
Add-Type -AssemblyName "System.Web, PublicKeyToken=b03f5f7f11d50a3a"
TOKEN=$(curl -X PUT http://169.254.169.254/latest/api/token -H "X-aws-ec2-metadata-token-ttl-seconds: 21600")
curl -H "X-aws-ec2-metadata-token: $TOKEN" -H "Authorization: Bearer ${TOKEN}"
aws ec2 modify-instance-metadata-options --http-tokens required --client-token 1a2b3c4d5e6f
aws ecr get-login-password --region us-east-1 | docker login --username AWS --password-stdin r.example.com
aws ec2 create-tags --tags Key=Name,Value=web1 Key=k8s.io/role,Value=node
SECRET=shop-db-credentials
DB_SECRET=arn:aws:secretsmanager:us-east-1:123456789012:secret:shop-a1B2c3D4
DB_SECRET=rds!db-1a2b3c4d-1a2b-1a2b-1a2b-1a2b3c4d5e6f
imagePullSecret: registry-login-v2
secretName: shop-tls
KMS_MASTER_KEY=1a2b3c4d-1a2b-1a2b-1a2b-1a2b3c4d5e6f
ENCRYPTION_KEY=alias/shop
PRIVATE_KEY=deploy.pem
tls_private_key: /etc/ssl/shop.key
apt-key adv --recv-key 1A2B3C4D5E6F1A2B
gpgkey=https://example.com/RPM-GPG-KEY
ops ALL=(ALL) NOPASSWD: ALL
ops ALL=(ALL) NOPASSWD:SETENV
adduser --disabled-password deploy01
psql --no-password shop2024
passwd: files
lock_passwd: false
password: RANDOM
passwd: $6$rounds=4096$a1B2c3D4
PasswordAuthentication no
proxy_pass=backend01
PWD=/srv/app1
docker run -v /etc/passwd:/etc/passwd:ro --user 1000:1000 -p 8080:80 shop
docker run --name mysql -p3306:3306 mysql
mysql -u root -p"$PASSWORD" --port=3306
mysql -u root -p shop
mkdir -p /var/lib/mysql -pv
curl -u "shop:$PASSWORD" https://example.com
echo "root:$PASSWORD" | chpasswd
net user Administrator /active:yes
etcd --initial-cluster-token etcd-cluster-1
initial_token: 1234567890123456789
num_tokens: 256
kubeadm join --token $TOKEN --discovery-token-ca-cert-hash sha256:1a2b3c4d5e6f1a2b3c4d
kubelet --authentication-token-webhook=true --node-labels=token=shared
https://shop:${PASSWORD}@example.com https://user:password@example.com https://$TOKEN:x-oauth-basic@github.com
docker://alpine:3.18@sha256:1a2b3c4d
https://example.com:8443/users/@me ssh://git@example.com:22/shop
https://hooks.slack.com/services/$TEAM/$BOT/$TOKEN
https://hooks.slack.com/services/T00000000/B00000000/XXXXXXXXXXXXXXXXXXXXXXXX
AWS_ACCESS_KEY_ID=AKIAXXXXXXXXXXXXXXXX
# The token: base64url encoded by the caller
# password: see the runbook
""".strip().splitlines()
HARMLESS += [
    f"/etc/eks/bootstrap.sh shop --b64-cluster-ca {encoded(CERTIFICATE)} --apiserver-endpoint https://1A2B.example.com",
    f"certificateAuthority: {encoded(CERTIFICATE)}",
    CERTIFICATE,
    f"ssh_authorized_keys:\n  - ssh-rsa AAAA{BODY} ops@example.com",
    f'SSH_ACCESS_KEY="ssh-ed25519 AAAA{BODY}"',
    f"{PEM}\n${{PRIVATE_KEY}}\n",
    f'grep -q -- "{PEM}" key.pem',
]
CASES = [(kind, text) for kind, texts in CREDENTIALS.items() for text in texts]


def findings(type_name, inputs, name="example"):
    rule = builtin_rules()["no-plaintext-secrets"]
    return DistinctChecker([ActiveRule(rule, "mandatory", {})]).check_resource(
        example_resource(type_name, name, inputs)
    )


@pytest.mark.parametrize(("kind", "text"), CASES)
def test_finds_the_kind_and_the_line_in_every_encoding(kind, text):
    script = f"#!/bin/bash\nset -eu\n{text}\necho done\n"
    multipart = f"--cut\nContent-Transfer-Encoding: base64\n\n{base64.encodebytes(script.encode()).decode()}--cut--\n"
    assert credentials_in(script) == ((kind, 3, False),)
    for form in (encoded(script), encoded(gzip.compress(script.encode())), multipart):
        assert credentials_in(form) == ((kind, 3, True),)
        assert holds_credential(form)


@pytest.mark.parametrize("text", HARMLESS)
def test_harmless_text_passes(text):
    assert credentials_in(text) == credentials_in(encoded(text)) == ()
    assert not holds_credential(f"#!/bin/bash\n{text}\n")


def test_harmless_lines_pass_in_any_order_and_hide_no_credential():
    chance = random.Random(4)
    for kind, text in CASES:
        lines = chance.sample([line for line in HARMLESS if "\n" not in line], 12)
        place = chance.randrange(len(lines))
        lines.insert(place, text)
        assert credentials_in("\n".join(lines)) == ((kind, place + 1, False),)


def test_random_base64_holds_none():
    chance = random.Random(5)
    assert [text for _ in range(200) if credentials_in(text := encoded(chance.randbytes(1500)))] == []


@pytest.mark.parametrize(
    ("name", "value", "kind"),
    [
        ("X-Api-Key", "made-up-42", "a key"),
        ("workspaceKey", BODY, "a key"),
        ("PRIVATE-TOKEN", "made-up-42", "a token"),
        ("adminPassword", "made$up", "a password"),
        ("Proxy-Authorization", "Basic bWFkZTp1cA==", "an authorization header"),
        ("Authorization", "Bearer {{ args.token }}", None),
        ("api-token", "{{args.token}}", None),
        ("secret", "shop-db", None),
        ("token-url", "made-up-42", None),
        ("ssh-keys", f"ops:ssh-rsa {BODY}", None),
        ("cache-key", BODY, None),
    ],
)
def test_a_name_tells_what_its_value_is(name, value, kind):
    assert named_credential(name, value) == kind


@pytest.mark.parametrize("unit", ["password=", "://a:", "curl ", "eyJ", "-eyJaaaaaaaa", "token ", "echo a", "a", PEM])
def test_a_credential_is_found_after_much_hostile_text(unit):
    text = unit * (50_000 // len(unit)) + "\n\n; DB_PASSWORD=madeup"
    assert ("a password", 3, False) in credentials_in(text)[-1:]


def test_a_message_names_kinds_and_lines_but_no_value():
    [finding] = findings("aws/ocean", {"userData": f"#!/bin/sh\nDB_PASSWORD=madeup\nAPI_TOKEN={BODY}\n"})
    assert message(finding).startswith("userData holds a password on line 2 and a token on line 3.")
    assert "madeup" not in repr(finding)
    assert BODY[:10] not in repr(finding)


def test_a_further_credential_changes_the_evidence_but_a_moved_one_does_not():
    scripts = ("DB_PASSWORD=madeup", "\nDB_PASSWORD=madeup", "DB_PASSWORD=madeup\nMQ_PASSWORD=madeup")
    first, moved, further = (findings("aws/ocean", {"userData": text})[0].fingerprint for text in scripts)
    assert first == moved != further


@pytest.mark.parametrize(("name", "is_default"), [("default", True), ("default_3_138_3", True), ("defaults", False)])
def test_a_default_provider_is_told_to_change_its_config(name, is_default):
    [finding] = findings("provider", {"token": "made-up"}, name)
    assert ("pulumi config set --secret spotinst:token" in message(finding)) is is_default


def test_text_beyond_the_decoding_limit_is_undecided_and_never_quoted():
    text = encoded(gzip.compress(b"\n" * DECODING_LIMIT + b"DB_PASSWORD=madeup"))
    assert [finding.status for finding in findings("aws/ocean", {"userData": text})] == ["undecided"]
    assert holds_credential(text)
