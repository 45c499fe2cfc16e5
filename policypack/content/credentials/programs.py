"""Programs that take a password, and where each takes it.

An option whose name says what it holds, such as --password or --token, needs no row: `names` judges it for any program.
"""

from typing import NamedTuple

from policypack.content.credentials.found import KEY, PASSWORD, SECRET, TOKEN
from policypack.content.credentials.values import Strength


class Usage(NamedTuple):
    """Each text is a list with spaces between its items."""

    programs: str
    options: str = ""
    """Options or keywords whose value is the password."""
    joined: str = ""
    """Options that have the password in the same word, as -p has in -pPASSWORD."""
    operand: int | None = None
    """Which operand is the password, counted from 0 after the subcommand. It is the last one. -1: at any count."""
    on_input: bool = False
    after: str = ""
    """What precedes the password inside that value, such as the colon of user:password."""
    when: str = ""
    """Subcommands or options that must all be there. Bars separate alternatives. ^ marks the first operand."""
    unless: str = ""
    valued: str = ""
    """Options whose value is not to be counted as an operand."""
    kind: str = PASSWORD
    needs: Strength = Strength.WORD


_MYSQL = (
    "mysql mysqladmin mysqldump mysqlimport mysqlcheck mysqlshow mysqlpump mysqlslap mysqlbinlog mysqlsh mysql_upgrade "
    "mysql_secure_installation mariadb mariadb-admin mariadb-dump mariadb-check mariadb-import mariabackup xtrabackup"
)
_MONGO = "mongo mongosh mongodump mongorestore mongoexport mongoimport mongostat mongotop mongofiles"
_REDIS = "redis-cli redis-benchmark valkey-cli keydb-cli"
_LDAP = "ldapsearch ldapadd ldapmodify ldapdelete ldappasswd ldapwhoami ldapcompare ldapmodrdn"
_REGISTRY_CLIENTS = "docker podman nerdctl buildah skopeo helm oras crane cosign ko apptainer singularity"
_SAMBA = "smbclient rpcclient smbget smbcacls net samba-tool winexe"

_DATABASES = (
    Usage(_MYSQL, joined="-p --password="),
    Usage("mysqladmin mariadb-admin", "password"),
    Usage(_MONGO, "-p --password"),
    Usage(_REDIS, "-a --pass"),
    Usage(_REDIS, operand=-1, when="^AUTH|^auth"),
    Usage(_REDIS, joined=">", when="SETUSER|setuser"),
    Usage("db2", "using USING", when="connect|CONNECT"),
    Usage("mysql_config_editor", on_input=True, when="--password|-p"),
    Usage("sqlcmd bcp osql isql tsql mssql-cli", "-P"),
    Usage("cqlsh cypher-shell beeline couchbase-cli cbq mydumper myloader", "-p --password"),
    Usage("nodetool", "-pw"),
    Usage("vsql", "-w"),
    Usage("clickhouse-client influx", "--password -password"),
    Usage("influx", "-p", when="setup|user"),
    Usage("influx", "-t", kind=TOKEN),
    Usage("sqlplus expdp impdp sqlldr", operand=0, after="/", needs=Strength.MIXED),
    Usage("neo4j-admin", operand=0, when="set-initial-password"),
    Usage("etcdctl", "--user", after=":"),
    Usage("etcdctl", operand=0, after=":", when="user add"),
    Usage("elasticsearch-users", "-p"),
    Usage("elasticsearch-keystore kibana-keystore", on_input=True, when="add", needs=Strength.MIXED),
    Usage(
        "rabbitmqctl",
        operand=1,
        when="add_user|change_password|authenticate_user",
        valued="-n",
        unless="--pre-hashed-password",
    ),
    Usage("rabbitmqadmin", "-p --password"),
    Usage("mosquitto_pub mosquitto_sub", "-P --pw"),
    Usage("mosquitto_passwd", operand=2, when="-b", valued="-H"),
)
_ACCOUNTS = (
    Usage("chpasswd", on_input=True, after=":", unless="-e --encrypted"),
    Usage(
        "passwd smbpasswd vncpasswd kinit saslpasswd2 pdbedit tigervncpasswd",
        on_input=True,
        unless="-l -k --lock --delete",
    ),
    Usage("newusers", on_input=True, after=":"),
    Usage("useradd usermod", "-p", needs=Strength.GENERATED),
    Usage("smbpasswd kadmin", "-w"),
    Usage("kadmin kadmin.local addprinc ank cpw", "-pw"),
    Usage("kdb5_util", "-P"),
    Usage("suseconnect", "-r --regcode", kind=KEY, needs=Strength.MIXED),
    Usage("sudo", on_input=True, when="-S|--stdin"),
    Usage("realm adcli", on_input=True, when="join|leave"),
    Usage("realm adcli", "--one-time-password"),
    Usage("ipa-client-install", "-w"),
    Usage("ipa-server-install", "-p -a"),
    Usage("htpasswd", operand=2, when="-b", unless="-n", valued="-C"),
    Usage("htpasswd", operand=1, when="-b -n", valued="-C"),
    Usage("htpasswd", on_input=True, when="-i"),
    Usage("openssl", operand=0, when="^passwd", valued="-salt -in"),
    Usage("openssl", on_input=True, when="^passwd -stdin"),
    Usage("mkpasswd", operand=0, valued="-m -S -R -l -d -c -C -s --method --salt --rounds"),
    Usage("slappasswd", "-s"),
    Usage("doveadm", "-p", when="pw"),
    Usage("x11vnc", "-storepasswd -passwd"),
    Usage("wpa_passphrase", operand=1),
    Usage("nmcli", "password wifi-sec.psk"),
    Usage("grafana-cli grafana", operand=0, when="reset-admin-password", valued="--user-id --homepath --config"),
    Usage("subscription-manager", "--password"),
    Usage("pro ua", operand=0, when="attach", valued="--attach-config --format", kind=TOKEN, needs=Strength.MIXED),
    Usage("pihole", "-p setpassword"),
    Usage("pcs", "-p", when="auth"),
    Usage(_LDAP, "-w"),
    Usage("ldappasswd", "-s -a"),
    Usage(_SAMBA, "-U --user", after="%"),
    Usage("samba-tool", valued="--given-name --surname --mail-address", operand=1, when="user create|add"),
)
_NETWORK = (
    Usage("curl", "-u --user -U --proxy-user", after=":"),
    Usage("curl", "--oauth2-bearer", kind=TOKEN),
    Usage("wget", "--password --http-password --ftp-password --proxy-password"),
    Usage("http https xh", "-a --auth", after=":"),
    Usage("lftp", "-u", after=","),
    Usage("ncftp ncftpget ncftpput rdesktop", "-p"),
    Usage("sshpass", "-p", joined="-p"),
    Usage("plink pscp psftp", "-pw"),
    Usage("xfreerdp", joined="/p:"),
    Usage("ipmitool", "-P"),
    Usage("snmpwalk snmpget snmpset snmpbulkwalk net-snmp-create-v3-user", "-A -X"),
    Usage("snmpwalk snmpget snmpset snmpbulkwalk", "-c", needs=Strength.MIXED),
    Usage("iscsiadm", "-v --value", when="node.session.auth.password|node.session.auth.password_in"),
    Usage("rclone", "pass password", when="config"),
    Usage("rclone", operand=0, when="^obscure"),
    Usage("swaks", "-ap"),
    Usage("svn", "--password"),
    Usage("openconnect", on_input=True, when="--passwd-on-stdin"),
    Usage("ngrok", operand=0, when="authtoken|add-authtoken", kind=TOKEN),
    Usage("cloudflared", operand=0, when="service install", kind=TOKEN, needs=Strength.MIXED),
    Usage("netbird", "--setup-key -k", kind=KEY, needs=Strength.MIXED),
)
_CLOUDS = (
    Usage(_REGISTRY_CLIENTS, "-p --password", when="login", unless="compose run exec"),
    Usage(_REGISTRY_CLIENTS, on_input=True, when="login --password-stdin"),
    Usage("podman buildah skopeo crictl", "--creds --src-creds --dest-creds", after=":"),
    Usage("ctr", "-u --user", after=":", when="pull|push"),
    Usage("az oc cf ibmcloud fly argocd", "-p --password", when="login|auth"),
    Usage("cf", operand=1, when="auth"),
    Usage("gh glab", on_input=True, when="--with-token|--stdin", kind=TOKEN),
    Usage("doctl glab", "-t", when="auth", kind=TOKEN),
    Usage("gitlab-runner", "-r -t", when="register", kind=TOKEN, needs=Strength.MIXED),
    Usage(
        "vault bao",
        operand=0,
        when="^login",
        valued="-method -path -address -namespace -format -field",
        unless="-method",
        kind=TOKEN,
        needs=Strength.MIXED,
    ),
    Usage("vault bao", operand=0, when="unseal", valued="-address", kind=KEY, needs=Strength.MIXED),
    Usage("consul nomad serf", "-encrypt", kind=KEY, needs=Strength.GENERATED),
    Usage("k3s rke2", "-t", when="^server|^agent", kind=TOKEN, needs=Strength.MIXED),
    Usage("wandb", operand=0, when="login", valued="--host", kind=KEY, needs=Strength.MIXED),
    Usage("mc mcli", operand=3, when="alias|host set|add", valued="--api --path", kind=KEY),
    Usage("mc mcli", operand=2, when="admin user add", kind=KEY),
    Usage("aws", "--secret-string", kind=SECRET, needs=Strength.GENERATED),
    Usage("amazon-ssm-agent ssm-setup-cli", "-code -activation-code", kind=KEY, needs=Strength.GENERATED),
    Usage("gcloud docker podman", on_input=True, when="secret|secrets create|add", kind=SECRET, needs=Strength.MIXED),
    Usage("consul", operand=1, when="set-agent-token", kind=TOKEN, needs=Strength.MIXED),
    Usage("nessuscli", "--key", kind=KEY, needs=Strength.MIXED),
    Usage("bundle", operand=-1, after=":", when="^config", needs=Strength.GENERATED),
    Usage("twine poetry uv", "-p", when="upload|publish"),
    Usage("poetry", operand=2, when="config", needs=Strength.GENERATED),
    Usage("nuget dotnet choco", "-k", when="push|apikey", kind=KEY, needs=Strength.MIXED),
    Usage("splunk java", "-auth", after=":"),
    Usage("java", "-secret", kind=SECRET, needs=Strength.GENERATED),
)
# A passphrase here is often a throwaway that only carries a key from one command to the next.
_ARCHIVES_AND_KEYS = tuple(
    usage._replace(needs=Strength.MIXED)
    for usage in (
        Usage("zip unzip", "-P"),
        Usage("7z 7za 7zr rar unrar", joined="-p -hp"),
        Usage("openssl", "-pass -passin -passout -password", after="pass:"),
        Usage("openssl", "-k"),
        Usage("keytool jarsigner", "-storepass -keypass -srcstorepass -deststorepass -new"),
        Usage("ssh-keygen", "-N -P"),
        Usage("gpg gpg2", on_input=True, when="--passphrase-fd"),
        Usage("cryptsetup", on_input=True, when="luksFormat|luksOpen|open|luksAddKey"),
    )
)
_WINDOWS = (
    Usage("net net1", operand=1, when="^user", unless="-U -S"),
    Usage("net net1", operand=-1, when="^use", needs=Strength.MIXED),
    Usage("schtasks", "/rp /p"),
    Usage("cmdkey", joined="/pass:"),
    Usage("psexec psexec64 certutil", "-p", needs=Strength.MIXED),
    Usage("sc", "password="),
    Usage("netdom", joined="/passwordd: /pd: /passwordo: /po:"),
    Usage("dsadd dsmod", "-pwd"),
    Usage("reg", "/d", when="DefaultPassword"),
    Usage("set-itemproperty new-itemproperty", "-value", when="DefaultPassword"),
    Usage("nssm", operand=1, when="ObjectName"),
)
USAGES = (*_DATABASES, *_ACCOUNTS, *_NETWORK, *_CLOUDS, *_ARCHIVES_AND_KEYS, *_WINDOWS)
WINDOWS_PROGRAMS = frozenset(program for usage in _WINDOWS for program in usage.programs.split())
"""They take their options in any case, and those may start with a slash."""
