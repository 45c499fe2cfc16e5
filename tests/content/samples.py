"""Texts with and without credentials. Every credential is made up, and put together so that scanners pass it by."""

import base64

BODY = "a1B2c3D4e5" * 30
HEX = "0a1b2c3d4e5f" * 13
PEM = "-----BEGIN RSA " + "PRIVATE KEY-----"
CERTIFICATE = f"-----BEGIN CERTIFICATE-----\nMII{BODY[:61]}\n-----END CERTIFICATE-----\n"
PASSWORD = "Made-up-" + "pw-42"


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


def examples(text):
    """One to a line, with ¶ for a line break inside one."""
    return [line.replace("¶", "\n") for line in text.strip().splitlines()]


# Release 0.1.0 blocked each of these, and reported this kind.
RELEASED = {
    "a private key": [
        f"{PEM}\n{BODY[:90]}",
        f'{{"private_key": "{PEM}\\n{BODY[:90]}"}}',
        f"{PEM}\nProc-Type: 4,ENCRYPTED",
    ],
    "an AWS access key": ["export AWS_ACCESS_KEY_ID=AKIA" + BODY[:16].upper(), "ASIA" + BODY[:16].upper()],
    "a GitHub token": [f"git clone https://ghp_{BODY[:36]}@github.com/shop/app", f"github_pat_{BODY[:90]}"],
    "a GitLab token": [f"glpat-{BODY[:20]}"],
    "a Slack token": [f"xoxb-{'12' * 6}-{BODY[:24]}"],
    "a Slack webhook": [f"curl https://hooks.slack.com/services/T0AB/B0CD/{BODY[:24]}"],
    "a Teams webhook": [f"https://shop.webhook.office.com/webhookb2/1a-2b@3c-4d/IncomingWebhook/{BODY[:32]}/5e"],
    "a Discord webhook": [f"https://discord.com/api/webhooks/1234/{BODY[:90]}"],
    "a PagerDuty key": [f"https://events.pagerduty.com/integration/{BODY[:32]}/enqueue"],
    "a Google API key": [f"AIza{BODY[:35]}"],
    "a Google OAuth credential": [f"ya29.{BODY[:90]}"],
    "an Azure storage key": [f"AccountName=shop;AccountKey={BODY[:86]}==;"],
    "an Azure SAS token": [f"https://shop.blob.core.windows.net/a?sv=2022-11-02&sig={BODY[:43]}%3D"],
    "an Azure client secret": [f"abc8Q~{BODY[:34]}"],
    "a JSON web token": [f"eyJ{BODY[:17]}.eyJ{BODY[:90]}.{BODY[:43]}"],
    "a cluster join token": [
        "kubeadm join 10.0.0.1:6443 --token abcdef." + "a1b2" * 4,
        f"docker swarm join --token SWMTKN-1-{BODY[:90].lower()}",
    ],
    "a Vault token": [f"vault login hvs.{BODY[:90]}"],
    "a service's API key": [f"sk_live_{BODY[:24]}", f"npm_{BODY[:36]}"],
    "a password in a URL": ["postgres://shop:madeup@db/shop", "redis://:made%40up%21@cache:6379"],
    "an authorization header": [f'curl -H "Authorization: Bearer {BODY[:40]}" https://api.example.com'],
    "a registry login": [f'ECS_ENGINE_AUTH_DATA={{"r.example.com":{{"auth":"{encoded("shop:made-up-42")}"}}}}'],
    "a password": [
        "export DB_PASSWORD=madeup42",
        "DB_PASSWORD='made$up!'",
        "DB_PASSWORD=M@de$$up1",
        'DB_PASSWORD="made-up-42"',
        "DB_PASS=madeup42",
        "PASS=madeup42",
        "PGPASSWORD=madeup psql -h db",
        "DB_PASSWORD_PROD=madeup42",
        'echo "DB_PASSWORD=madeup42" >> /etc/environment',
        "docker run -e MYSQL_ROOT_PASSWORD=madeup mysql",
        "password: madeup42",
        "  - password: made-up-42 # for now",
        "password=madeup42",
        "password = madeup42",
        "spring.datasource.password=madeup42",
        '{"password":"madeup42"}',
        'echo "{\\"password\\": \\"madeup42\\"}"',
        'config["password"] = "madeup42"',
        '$adminPassword = "madeup42"',
        "Server=db;User Id=shop;Password=madeup42;",
        "setup --password madeup42 --quiet",
        "setup --db-password=madeup42",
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
    "a token": [f"SPOTINST_TOKEN={BODY[:64]}", "API_TOKEN=made-up-42", f"./config.sh --token {BODY[:29]}"],
    "a secret": ["CLIENT_SECRET=made-up-42", f"DB_SECRET={BODY[:20]}"],
    "a key": [
        f"DD_API_KEY={BODY[:32]} bash install.sh",
        f"aws_secret_access_key = {BODY[:20]}/{BODY[:19]}",
        f"export AWS_SECRET_ACCESS_KEY=/{BODY[:39]}",
        f"aws configure set aws_secret_access_key {BODY[:40]}",
        "AWS_SECRET_ACCESS_KEY=" + "MADEUPMADEUPa/" * 2 + "MADEUPmadeup",
        f"license_key: {BODY[:40]}",
        f"SECRET_KEY_BASE={BODY[:90]}",
        f"https://example.com/v1?api_key={BODY[:32]}&page=2",
    ],
}

# The prefix, and a body of the length that gitleaks' default rules give.
NEW_TOKENS = [
    ("a Pulumi token", "pul-", HEX[:40]),
    ("a Hugging Face token", "hf_", "MadeUp" * 5 + "Made"),
    ("a Vault token", "s.", BODY[:24]),
    ("a Vault token", "hvb.", BODY[:140]),
    ("a GitLab token", "glptt-", HEX[:40]),
    ("a GitLab token", "glagent-", BODY[:50]),
    ("a GitLab token", "GR1348941", BODY[:20]),
    ("a Slack token", "xapp-", f"1-A0B1C2D3E4F-1234567890123-{HEX[:64]}"),
    ("an Alibaba Cloud key", "LTAI", BODY[:20]),
    ("an Amazon Bedrock key", "ABSK", BODY[:128]),
    ("a DigitalOcean token", "dop_v1_", HEX[:64]),
    ("a Databricks token", "dapi", HEX[:32]),
    ("an OpenShift token", "sha256~", BODY[:43]),
    ("an Anthropic key", "sk-ant-", f"api03-{BODY[:93]}AA"),
    ("an OpenAI key", "sk-proj-", f"{BODY[:74]}T3BlbkFJ{BODY[:74]}"),
    ("an OpenAI key", "sk-", f"{BODY[:20]}T3BlbkFJ{BODY[:20]}"),
    ("a Grafana token", "glsa_", f"{BODY[:32]}_{HEX[:8]}"),
    ("a Grafana token", "glc_", BODY[:80]),
    ("a Dynatrace token", "dt0c01.", f"{BODY[:24]}.{BODY[:64]}".upper()),
    ("a Sentry token", "sntryu_", HEX[:64]),
    ("a PyPI token", "pypi-", f"AgEIcHlwaS5vcmc{BODY[:70]}"),
    ("a RubyGems key", "rubygems_", HEX[:48]),
    ("an Artifactory token", "AKCp", BODY[:69]),
    ("a Doppler token", "dp.pt.", BODY[:43]),
    ("a private key", "AGE-SECRET-KEY-", "1" + "QPZRY9X8GF" * 5 + "2TVDW0S3"),
    ("a Shopify token", "shpat_", HEX[:32]),
    ("a Stripe key", "sk_test_", BODY[:24]),
    ("a Twilio key", "SK", HEX[:32]),
    ("a SendGrid key", "SG.", f"{BODY[:22]}.{BODY[:43]}"),
    ("a Terraform token", f"{BODY[:14]}.atlasv1.", BODY[:67]),
    ("a PlanetScale credential", "pscale_pw_", BODY[:43]),
    ("a service's API key", "lin_api_", BODY[:40]),
    ("a service's API key", "PMAK-", f"{HEX[:24]}-{HEX[:34]}"),
]

# Each takes a password at §. It must block with a literal there, and pass with a reference.
PLACES = examples(r"""
redis-cli -h cache -a § ping
redis-cli -h cache --no-auth-warning -a "§" ping
/usr/local/bin/valkey-cli -a '§'
redis-cli AUTH §
redis-cli CONFIG SET requirepass §
redis-server --requirepass §
mysql shop -u root -p§ < dump.sql
mariadb -uroot -p"§" -e 'select 1'
mysqladmin -u root password '§'
mysqldump --password=§ shop
mongosh -u admin -p § --eval 'db.stats()'
sqlcmd -S db -U sa -P '§'
/opt/mssql-tools/bin/sqlcmd -Usa -P"§"
cqlsh -u cassandra -p §
sqlplus shop/§@db
etcdctl --user=root:§ get a
rabbitmqctl add_user shop §
rabbitmqctl -n rabbit@mq change_password shop "§"
mosquitto_passwd -b /etc/mosquitto/passwd shop §
htpasswd -bc /etc/nginx/.htpasswd ops §
htpasswd -B -C 10 -b users ops "§"
htpasswd -nbB ops §
echo § | htpasswd -ic users ops
ldapsearch -x -D cn=admin -w § -b dc=shop
slappasswd -s §
smbclient //files/share -U 'ops%§'
net ads join -U ops%§
mount -t cifs //files/share /mnt -o username=ops,password=§,vers=3.0
curl -su ops:§ https://example.com
curl https://example.com --user "ops:§"
curl -u "${USER:-ops}:§" https://example.com
curl -fsS \¶  -X POST \¶  -u ops:§ \¶  https://example.com
wget --user ops --password § https://example.com
lftp -u ops,§ files
sshpass -p§ ssh -p 2222 db
ipmitool -H bmc -U ops -P § power status
helm registry login r.example.com -u ops -p §
az login --service-principal -u app -p § --tenant shop
oc login -u ops -p §
echo "§" | docker login -u ops --password-stdin
docker login -u ops --password-stdin <<< '§'
skopeo copy --src-creds ops:§ a b
vault login §
vault operator unseal §
mc alias set store https://s3.example.com ops §
zip -P § a.zip a
7z x -p§ a.7z
openssl enc -d -aes-256-cbc -pass pass:§ -in a
keytool -list -keystore a.jks -storepass §
useradd -p "$(openssl passwd -6 §)" ops
grafana-cli admin reset-admin-password §
chpasswd <<< "ops:§"
chpasswd 2>/dev/null <<< ops:§
echo "ops:§" | sudo chpasswd
echo "ops:§" |¶  /usr/sbin/chpasswd -c SHA512
printf '%s:%s\n' ops '§' | chpasswd
chpasswd <<EOF¶root:$ROOT¶ops:§¶EOF
cat <<'EOF' | sudo chpasswd¶ops:§¶EOF
echo "root:$ROOT¶ops:§" | chpasswd
echo -e "§\n§" | passwd ops
(echo §; echo §) | smbpasswd -s -a ops
yes § | passwd ops
passwd ops <<EOF¶§¶§¶EOF
echo '§' | realm join -U ops corp.example.com
echo § | kinit ops@CORP
echo § | sudo -S systemctl restart app
sudo -u redis -H redis-cli -a § ping
timeout 5 env A=b nohup redis-cli -a § ping &
retry 5 redis-cli -a § ping
$SUDO redis-cli -a § ping
until redis-cli -a § ping; do
if ! redis-cli -a § ping >/dev/null 2>&1; then
  start) redis-cli -a § ping ;;
ready() { redis-cli -a § ping; }
for n in 1 2; do redis-cli -a § ping; done
true && STATE=$(redis-cli -a § ping)
echo "It's $(redis-cli -a § ping)"
sh -c 'redis-cli -a § ping'
su - ops -c "bash -c 'redis-cli -a § ping'"
ssh -i key db "redis-cli -a § ping"
bash <<EOF¶redis-cli -a § ping¶EOF
cat > /opt/check <<'EOF'¶#!/bin/sh¶redis-cli -a § ping¶EOF
docker exec -it -u redis cache redis-cli -a § ping
docker compose exec -T db mysql -uroot -p§
docker run --rm --network host curlimages/curl:8 -u ops:§ https://example.com
docker run --health-cmd "mysqladmin ping -p§" mysql
kubectl exec -n shop cache-0 -- redis-cli -a § ping
echo "0 3 * * * root mysqldump -p§ shop" > /etc/cron.d/dump
*/5 * * * * redis-cli -a § save
ExecStartPre=-/usr/bin/redis-cli -a § ping
runcmd:¶  - redis-cli -a § ping
runcmd:¶  - "redis-cli -a § ping"
runcmd:¶  - [redis-cli, -a, "§", ping]
runcmd:¶  - [sh, -c, "echo ops:§ | chpasswd"]
runcmd:¶  - |¶    chpasswd <<EOF¶    ops:§¶    EOF
runcmd: [ "redis-cli -a § ping" ]
    test: ["CMD", "redis-cli", "-a", "§", "ping"]
{"commandToExecute": "redis-cli -a § ping"}
#cloud-config¶password: §
#cloud-config¶users:¶  - name: ops¶    plain_text_passwd: '§'
chpasswd:¶  expire: false¶  list: |¶    root:RANDOM¶    ops:§
chpasswd:¶  users:¶    - {name: ops, password: §, type: text}
<script>net user ops § /add</script>
<powershell>¶NET USER ops "§" /ADD¶</powershell>
cmd.exe /c "net user ops § /add"
net use Z: \\files\share § /user:CORP\ops
schtasks /create /tn a /tr C:\a.exe /ru ops /RP §
cmdkey /add:files /user:ops /pass:§
& sqlcmd.exe -S db `¶  -U sa -P "§"
sc.exe config app obj= ops password= §
reg add "HKLM\Winlogon" /v DefaultPassword /t REG_SZ /d § /f
New-LocalUser ops -Password (ConvertTo-SecureString "§" -AsPlainText -Force)
$secure = "§" | ConvertTo-SecureString -AsPlainText -Force
([ADSI]"WinNT://./ops").SetPassword("§")
[Environment]::SetEnvironmentVariable("DB_PASSWORD", "§", "Machine")
setx /M DB_PASSWORD §
echo "machine git.example.com login ci password §" > ~/.netrc
printf 'machine git.example.com\nlogin ci\npassword §\n' > ~/.netrc
cat > ~/.netrc <<EOF¶machine git.example.com¶  login ci¶  password §¶EOF
echo "db:5432:*:shop:§" > ~/.pgpass
cat > ~/.pgpass <<EOF¶*:*:*:shop:§¶EOF
cat > ~/.my.cnf <<EOF¶[client]¶password = §¶EOF
echo "https://ci:§@git.example.com" > ~/.git-credentials
echo "//registry.example.com/:_authToken=§" > ~/.npmrc
echo "[smtp.example.com]:587 ops:§" > /etc/postfix/sasl_passwd
echo '"shop" "§"' > /etc/pgbouncer/userlist.txt
echo "mysql-server mysql-server/root_password password §" | debconf-set-selections
echo "§" > /etc/app/db_password
echo -n § | sudo tee /root/.vault-token
    stats auth ops:§
    auth_pass §
sed -i 's/^# requirepass .*/requirepass §/' redis.conf
sed -i "s/^DB_PASSWORD=.*/DB_PASSWORD=§/" .env
<add key="ClearTextPassword" value="§" />
<name>hive.password</name>¶<value>§</value>
- name: DB_PASSWORD¶  value: "§"
{"name": "DB_PASSWORD", "value": "§"}
aws ssm put-parameter --name /shop/db/password --type SecureString --value §
kubectl create secret generic db --from-literal=password=§
wp config set DB_PASSWORD §
echo "define('DB_PASSWORD', '§');" >> wp-config.php
define( "AUTH_SECRET_KEY", "§" );
System.setProperty("javax.net.ssl.keyStorePassword", "§");
server.login("ops", "§")
requests.get(url, auth=("ops", "§"))
$db = new mysqli("db", "shop", "§", "shop");
db.createUser({user: "shop", pwd: "§"})
mysql -e "CREATE USER 'shop'@'%' IDENTIFIED BY '§'"
mysql -e "SET PASSWORD FOR root = PASSWORD('§')"
psql -c "CREATE ROLE shop WITH LOGIN ENCRYPTED PASSWORD '§'"
CREATE LOGIN shop WITH PASSWORD = N'§';
DSN="shop:§@tcp(db:3306)/shop"
REDISCLI_AUTH=§ redis-cli ping
DB_PW=§
: "${DB_PASSWORD:=§}"
printf '#!/bin/sh\nredis-cli -a § ping\n' > /opt/check
redis-cli ACL SETUSER shop on '>§'
chpasswd < <(echo ops:§)
ldapmodify -xw § -D cn=admin
kadmin.local -q "addprinc -pw § ops"
echo -n § | gcloud secrets create db --data-file=-
kubectl config set-credentials ops --token=§
curl -H 'X-Vault-Token:§' https://example.com
echo 'user = "ops:§"' > ~/.curlrc
ftp -n files <<EOF¶user ops §¶EOF
expect -c 'spawn passwd; expect "assword:"; send "§\r"'
pymysql.connect("db", "ops", "§", "shop")
'password' => '§',
<entry key="db.password">§</entry>
password: >-¶  §
# Usage:¶DB_PASSWORD=§
MYSQL="mysql -u root -p§"
alias db='mysql -u root -p§'
docker run --health-cmd="redis-cli -a § ping" redis
os.system("redis-cli -a § ping")
rabbitmqctl add_user {{ user }} §
rabbitmqctl add_user ${var.user} §
P=§¶redis-cli -a "$P" ping
usage() { echo "Usage: $0"; exit 1; }¶redis-cli -a § ping
usage() {¶  echo "Usage: $0"¶}¶redis-cli -a § ping
disk_usage() {¶  redis-cli -a § info¶}
echo "Starting the cache"; redis-cli -a § ping
cat <<EOF¶Starting the cache¶EOF¶redis-cli -a § ping
{¶  echo "machine git.example.com login ci password §"¶  echo¶} > "$FILE"
grep -q "^user ops" app.conf || echo "password=§" >> app.conf
""")

GUESSES = examples(rf"""
export DB_PASSWORD=madeup
DB_PASSWORD="made up of words"
DB_PASSWORD=20242024
DB_PASSWORD=shop-db-password-v2
MYSQL_ROOT_PASSWORD=shop-db-password
password: madeup
{{"password":"madeup"}}
setup --db-password=madeup
API_TOKEN=made-up-words
SECRET=madeupwords42
ENCRYPTION_KEY={HEX[:8]}-1a2b-4c3d-8e9f-{HEX[:12]}
list_passwd='getent passwd'
mysql -u root -pdb_password
shopctl -u ops -p {PASSWORD}
usermod -p {PASSWORD} ops
mysql --password {PASSWORD}
SECRET=AmazonMSK_shop_a1B2c3D4
MASTER_KEY={HEX[:16]}
APP_KEY=web-01
# Initial Root Token: {HEX[:8]}-1a2b-4c3d-8e9f-{HEX[:12]}
<#¶.EXAMPLE¶  New-Node -AdminPassword "{PASSWORD}"¶#>
cat <<EOF¶Example:¶  setup --password {PASSWORD}¶EOF
cat <<EOF¶  Example YAML file:¶  zone: a¶  admin_password: {PASSWORD}¶EOF
>&2 echo "API_TOKEN={HEX[:32]}"
echo "Set API_TOKEN={HEX[:32]} first" >&2
zip -P madeup a.zip a
# DB_PASSWORD={PASSWORD}
# redis-cli -a {PASSWORD} ping
echo "Try: mysql -u root -p{PASSWORD}"
echo ghp_{"0" * 36}
usage() {{¶  echo "  $0 --db-password={BODY[:16]}"¶}}
show_help() {{¶cat <<EOF¶Installs the agent.¶¶  install --api-key {HEX[:32]}¶EOF¶}}
echo "Example: API_TOKEN={HEX[:32]} $0"
# Examples¶#   install --api-key {HEX[:32]}
# mysql -u root -pMyPassw0rd1
echo "Please run: export DB_PASSWORD={PASSWORD}"
read -p "Proxy, as in http://ops:{PASSWORD}@proxy:3128 " PROXY
Write-Host "Run: net user ops {BODY[:16]} /add"
cat <<EOF >&2¶Set the login first:¶  export DB_PASSWORD={PASSWORD}¶EOF
<#¶  New-Node -AdminPassword "{BODY[:16]}"¶#>
apt-get install davfs2¶/usr/bin/chmod 600 secrets2024
P=madeup¶. /etc/app.env¶redis-cli -a "$P" ping
""")

# Release 0.1.0 neither blocked nor hid these.
HARMLESS = examples(r"""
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
# The token: base64url encoded by the caller
# password: see the runbook
""")
HARMLESS += [
    f"/etc/eks/bootstrap.sh shop --b64-cluster-ca {encoded(CERTIFICATE)} --apiserver-endpoint https://1A2B.example.com",
    f"certificateAuthority: {encoded(CERTIFICATE)}",
    CERTIFICATE,
    f"ssh_authorized_keys:\n  - ssh-rsa AAAA{BODY} ops@example.com",
    f'SSH_ACCESS_KEY="ssh-ed25519 AAAA{BODY}"',
    f"{PEM}\n${{PRIVATE_KEY}}\n",
    f'grep -q -- "{PEM}" key.pem',
]

LOOKALIKES = examples(r"""
aws apigateway get-api-key --api-key a1b2c3d4e5 --include-value
mysqldump -u root --password shop2024 > a.sql
STORAGE_KEY=backups/2024/a1b2c3d4e5f6.tgz
PASSWORD=Shop2024"$SUFFIX"
PASSWORD=Shop2024_$1
DB_PASSWORD=bao:secret/data/db1#pw
test $PASSWORD = Temp1234
redis-cli hget auth count1
echo ops01 | xargs -n1 passwd -d
openssl genrsa -out passwd 2048
sqlplus -s @scripts/init01.sql
k3s kubectl exec -t pod12345 -- ls
echo ACCAUNTSRECEIVABLEXY API-GATEWAYINTERNALENDPOINTURL
PASSWORD=sha512
LICENSE_KEY=Apache-2.0
dnf install ftp; cat <<EOF¶  user = dovecot¶EOF
/opt/shop/set_software password users check # needs debconf
local VALID='^\s*[^#[:space:]]' # for sasl_passwd
echo AES-128 >> $PWD
grid='MINUTE:30:HOUR:1:HOUR:4' # beside ~/.pgpass
dnf install -y mkpasswd python39
rabbitmqctl add_user {{ user }} {{ password }}
rabbitmqctl add_user <%= user %> <%= password %>
net user deploy || die "net user failed"
log_error "rabbitmqctl add_user shop failed"
systemctl show mysql -pMainPID
find /var/lib/mysql -name '*.pid' -print -delete
sudo find /var/lib/mysql -perm 0644 -print0
sudo -u mysql mkdir -pv /var/lib/mysql
cp -r mysql -pr /srv
docker run -d --name mysql -p127.0.0.1:3306:3306 mysql:8
docker run -d --name mongo -p 27017:27017 mongo
docker run -d --health-cmd "curl -fs localhost/up" --user 1000:1000 shop
docker run --name curl -u app:app shop
docker exec -u www-data:www-data web curl localhost
docker login r.example.com && docker run -p 8080:80 shop
docker compose -p shop1 up login
curl -s localhost/up | sort -u a:b
curl -u : --negotiate https://example.com
curl -u anonymous:ops@example.com ftp://example.com/a
curl -u "$API_KEY:" https://example.com
curl -u "${USER:-ops}:${PASS:-$1}" https://example.com
curl --user-agent shop:1.2.3 --url https://example.com
curl -u USERNAME:PASSWORD https://example.com
curl -u ops https://example.com:8443
mysql -P3306 -h db --protocol=tcp -p shop2024
mysql --print-defaults
mysql -e "select 1" | grep -passed1
mysql_config -port
psql -h db -p 5432 --password shop2024
pg_dump -W --password shop2024
mongosh --port 27017 -u ops -p --authenticationDatabase admin
redis-cli -p 6379 -n 2 --askpass ping
redis-cli info | grep -a connected1
sshpass -f /run/pw ssh -p 2222 db
sshpass -e scp -P 2222 -p a1.txt db:
sqlcmd -S db -E -p -Q 'select 1'
ldapsearch -x -W -D cn=admin -y /run/pw
rabbitmqctl add_user shop < /run/pw
rabbitmqctl set_user_tags shop administrator
rabbitmqctl set_permissions -p shop1 ops '.*' '.*' '.*'
htpasswd -c /etc/nginx/.htpasswd operator1
htpasswd -D users operator1
htpasswd -bB -C 12 users operator1 "$PW"
mosquitto_passwd -c passwords operator1
openssl passwd -6 -salt abcd1234 -stdin < /run/pw
openssl rsa -passin env:KEY_PASS1 -passout file:/run/pw
openssl rand -base64 32 | passwd --stdin ops
keytool -importcert -cacerts -storepass changeit
keytool -list -storepass:env STORE_PASS
ssh-keygen -t ed25519 -N '' -f key1
unzip -p a1.zip
vault login -method=aws role=node1
vault login -method aws -path aws-prod1
vault login -
vault kv get -field=password secret/shop1
az login --identity -u 1a2b3c4d
az login --service-principal -u app -p /etc/app/cert.pem
useradd -m -p '$6$salt$a1B2c3D4' ops
usermod --password '!' ops
echo 'deploy:!locked' | chpasswd --encrypted
echo 'deploy:abJnggxhB/yWI' | chpasswd -e
echo "ops:$(openssl rand -hex 12)" | chpasswd
echo "ops:$1" | chpasswd
echo y | passwd -l ops
echo done1; passwd -d ops
getent passwd ops | cut -d: -f6
echo "ops ALL=(ALL) ALL" | sudo tee -a /etc/sudoers
echo "vm.swappiness=10" | sudo -s tee /etc/sysctl.conf
echo "vm.swappiness=10" | sudo tee -a /etc/sysctl.conf
net user deploy >nul 2>&1
net user deploy * /add
net user deploy /delete
net user deploy %DEPLOY_PW% /add
net user deploy $env:DEPLOY_PW
net user deploy (Get-SSMParameter -Name a1).Value
net user deploy | findstr active1
net user deploy # look1
net localgroup Administrators deploy1 /add
net use Z: \\files\share1 /persistent:yes
net use Z: \\10.0.0.4\share
net use LPT1: /delete
$plain = Get-TempPassword¶ConvertTo-SecureString $plain -AsPlainText -Force
ConvertTo-SecureString (Get-Secret a1) -AsPlainText -Force
ConvertTo-SecureString -AsPlainText -Force -String $plain
gcloud secrets versions access latest --secret=shop-db-3f9a1c2b
gcloud secrets versions access 1 --secret a1B2c3D4e5
docker build --secret id=npm1,src=/run/npm .
APP_SECRET=shop-app-config
CLIENT_SECRET=orders2024¶aws secretsmanager get-secret-value --secret-id "$CLIENT_SECRET"
DB_PASSWORD=orders2024¶az keyvault secret show --vault-name shop --name $DB_PASSWORD
DB_SECRET=shop-db-AbC1d2
DB_SECRET=MyAppDbKeyStore
DB_PASSWORD=gcp:secretmanager:projects/shop1/secrets/db
DB_PASSWORD=db1@azurekeyvault
DB_PASSWORD=aws:ssm:/shop/db1
DB_PASSWORD=op://shop/db1/password
DB_PASSWORD=kv/data/shop1#password
DB_PASSWORD=fetched-at-boot
DB_PASSWORD=@@DB_PASSWORD1@@
DB_PASSWORD=DBPASS
DB_PASSWORD=Temp1234¶sed -i "s/Temp1234/$(cat /run/pw)/" .env
sed -i "s/password=Temp1234/password=$NEW/" app.conf
grep -q 'password=temp1234' app.conf
    - secretKey: db-password
existingSecretPasswordKey: redis1-password
helm install db chart --set auth.existingSecret=a1B2c3D4e5
etcd --auth-token=simple
MAX_TOKEN=128000
    POLICY_CREATE_SECRET = 0x00000020L,
const int LOGON_PASSWORD = 0x1F4;
MASK_SECRET = 0x0000000080a10f00UL
EOS_TOKEN=end0ftext1
aws autoscaling complete-lifecycle-action --lifecycle-action-token 1a2b3c4d-1a2b-4c3d-8e9f-0a1b2c3d4e5f
CLIENT_SECRET=00000000-0000-0000-0000-000000000000
password: md50a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d
password    requisite     pam_pwquality.so retry=3
password sufficient pam_unix.so sha512
PASSWORD_ENCRYPTION=scram-sha-256
auth=sha256
DB_AUTH=scram-sha-256
#cloud-config¶password: RANDOM¶chpasswd:¶  list: |¶    root:RANDOM¶    ops:R
echo "machine git.example.com login ci password $TOKEN" > ~/.netrc
echo "The machine needs a login and password to be set in .netrc"
echo "db:5432:*:shop:$PW" > ~/.pgpass
define('DB_PASSWORD', getenv('DB_PASSWORD'));
define('DB_PASSWORD', 'password_here');
define('AUTH_KEY', 'put your unique phrase here');
get_secret("db-password", "us-east-1")
mysql -e "CREATE USER shop IDENTIFIED WITH AWSAuthenticationPlugin AS 'RDS'"
mysql -e "CREATE USER shop IDENTIFIED BY '"$PW"'"
psql -c "ALTER USER shop PASSWORD :'pw'"
# requirepass foobared
sed -i "s/# requirepass foobared/requirepass $PW/" redis.conf
echo "rootpw --lock" >> ks.cfg
echo 0a1b2c3d4e5f0a1b > /etc/machine-id
echo "1A2B3C4D5E6F1A2B" > /etc/apt/signing.key
pip install hf_transfer hf_xet && mkdir /srv/pul-cache /srv/SG.reports
npm_config_cache=/tmp/npm; s.getAttributeNamesFromHost
echo sk-learn-is-a-library-for-machine-learning-in-python-and-more
""")
# Each writes a login file, so that even a plain word at § is a password.
LOGIN_FILES = examples(r"""
echo "default login ci password §" > ~/.netrc
cat > ~/.msmtprc <<EOF¶user ops¶password §¶EOF
cat > "$FILE" <<EOF¶[client]¶user = ops¶password = §¶EOF
write_files:¶- path: /root/.my.cnf¶  content: |¶    [client]¶¶    password = §
mount -t cifs //files/share /mnt \¶  -o username=ops,password=§
echo "db:5432:*:shop:§" > "$PGPASSFILE"
""")
# Tried alone, as they would change the meaning of other lines.
SOUND_SCRIPTS = examples(r"""
echo "machine learning login page password reset" > keywords.txt
chmod 600 ~/.netrc¶echo "password saved"
apt-get install cifs-utils¶sleep 1; pass=first
touch /etc/pgbouncer/userlist.txt¶dnf install \¶  "pgbouncer" "postgresql"
touch ~/.curlrc¶cat > app.conf <<EOF¶user = app:app¶EOF
echo "[client]" > my.cnf¶python3 - <<EOF¶password = given¶EOF
echo "Hosts are identified by 'hostname' here"
expect -c 'expect "assword changed"; send "exit\r"'
wget --user=anonymous --password=ops@example.com ftp://example.com/a
ftp -n files <<EOF¶user anonymous ops@example.com¶EOF
ncftpget -u anonymous -p guest files . a
ftplib.FTP('files', 'anonymous', 'guest')
$text -replace 'Password=Temp1234;', "Password=$new;"
re.sub('password=Temp1234', 'password=' + new, text)
sed -i "s|postgres://app:temp1234@db|postgres://app:$NEW@db|" app.conf
grep -q "admin password=Temp1234" app.conf
if ($text -match 'Password=Temp1234') { exit 1 }
""")
LOOKALIKES += [
    *(f"password: {prefix}{BODY[:160]}" for prefix in ("AgB", "U2FsdGVkX1", "gAAAAA")),
    "# Never put a key such as AKIA" + "IOSFODNN7EXAMPLE here",
    "aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/" + "bPxRfiCYEXAMPLEKEY",
    f"{PEM}\nMII{BODY[:61]}\n...\n",
    "kubeadm join --token abcdef." + "0123456789abcdef",
    "AccountKey=Eby8vdM02xNOcqFl" + BODY[:70] + "==",
    "AWS_ACCESS_KEY_ID=AKIA" + "X" * 16,
    f"STRIPE_API_KEY=pk_live_{BODY[:24]}",
    "kubectl get secret glpat-" + "rotation-for-the-runner-pool",
    "chmod 600 ~/.pgpass" + "\n" * 2000 + "echo web:8080:tcp:shop:ready1",
    "GITHUB_TOKEN=ghp_" + "x" * 36,
    "GITLAB_TOKEN=glpat-" + "your-token-goes-here",
    f"DB_PASSWORD=AQICAH{BODY[:200]}",
    f"git checkout {HEX[:40]} && echo '{HEX[:64]}  a.tgz' | sha256sum -c",
]
