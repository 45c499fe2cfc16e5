"""What a node's user data does about joining its cluster, as far as reading it can tell."""

import re
from functools import lru_cache
from typing import NamedTuple

from policypack.provider.scripts import decode_base64, readings

_COMMENT = re.compile(r"^[ \t]*#(?!include).*", re.MULTILINE)
_QUOTING = re.compile(r"""["'\\]""")
# What cloud-init, EC2Launch, Bottlerocket and nodeadm take. Anything else is stored and never run.
_KNOWN_FORMAT = re.compile(
    r"^[ \t]*(?:#!|#cloud-|#include|\[settings|settings\.|\{)|content-type:|<powershell>|<script>|apiversion:|tasks:",
    re.IGNORECASE | re.MULTILINE,
)
_DOWNLOAD = re.compile(r"\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b", re.IGNORECASE)
_METADATA_SERVICE = re.compile(r"169\.254\.169\.254|/latest/(?:meta-data|api/token|dynamic)")
_HANDS_OVER = re.compile(
    r"#include|s3://|\baws +(?:s3|ssm|secretsmanager|ec2|--)|read-s3object|download(?:file|string)|git clone"
    r"|ansible|\bchef|puppet|salt-|cfn-init|nodeup|ignition|docker run|bootstrap-containers"
    r"|(?<!bootstrap)(?<!calculator)\.(?:sh|ps1|py)\b|(?<!/etc/eks/)(?<!eks)bootstrap\.(?:sh|ps1|py)\b"
    r"|^[ \t-]{0,40}(?:sudo |exec )?(?:source |\. |\./|/opt/|/usr/local/|/root/|/home/)",
    re.IGNORECASE | re.MULTILINE,
)
_JOINS_KUBERNETES = re.compile(
    r"kube|eks|nodeadm|bootstrap|k3s|k0s|k8s|\brke|rancher|talos|\bjoin\b|controlplane", re.IGNORECASE
)
_ECS_SETTING = re.compile(
    r"(?:\bECS_CLUSTER\b[ \t]{0,8}[=,:]?|Initialize-ECSAgent\b.{0,200}?-Cluster\b|(?:^[ \t]{0,40}|ecs\.)cluster *=)"
    r"[ \t]{0,8}([^\s;<>|&),]*)",
    re.IGNORECASE | re.MULTILINE,
)
_ECS_NAME = re.compile(r"(?:arn:[\w:-]{1,100}:cluster/)?([\w-]{1,255})")
_WORD = re.compile(r"[\w./-]+")
# On a command line and in TOML an effect follows the key. In YAML and JSON the key has a field of its own.
_TAINT = re.compile(
    r"(?<![\w./-])([\w./-]{1,320}) ?(?:=[ \[]{0,3}(?:\n[ \t]{0,40})?[\w.-]{0,63})?:(?:Prefer)?No(?:Schedule|Execute)"
    r"|\bkey ?[:=] ?([\w./-]{1,320})",
    re.IGNORECASE,
)
_VARIABLE = re.compile(r"\$|\{\{|`")
_ARGUMENTS_IN_VARIABLE = re.compile(r"extra.?args[ =]{1,8}(?:\S{1,500} ){0,20}?(?:\$|\{\{)", re.IGNORECASE)
_SHELL = re.compile(r"#![^\n]{0,40}\b(?:ba)?sh\b")
_SHELL_TOKEN = re.compile(r"""\\.|(?<![^\s;])#[^\n]*|<<|\$'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|['"]""", re.DOTALL)


class BootScript(NamedTuple):
    is_opaque: bool
    """It fetches or runs something that cannot be read here, and that may do anything."""
    is_run: bool
    joins_kubernetes: bool
    ecs_clusters: frozenset[str] | None
    """None when it works a name out at boot."""
    taints: frozenset[str] | None
    """The keys that it registers. None when it works some out at boot."""
    labels: frozenset[str] | None
    """Every word that may be the key of a label or an ECS attribute. None when it works some out at boot."""
    has_unclosed_quote: bool


@lru_cache(maxsize=256)
def read_boot_script(user_data: str) -> BootScript:
    texts = readings(user_data)[1:] if decode_base64(user_data) else readings(user_data)
    whole = "\n".join(texts)
    code = _QUOTING.sub("", _COMMENT.sub("", whole).replace("\\\n", " ").replace("\\n", "\n"))
    lines = code.splitlines()
    downloads = any(_DOWNLOAD.search(line) and not _METADATA_SERVICE.search(line) for line in lines)
    is_open_ended = bool(_ARGUMENTS_IN_VARIABLE.search(code))
    taints = frozenset(flag or field for flag, field in _TAINT.findall(code))
    return BootScript(
        is_opaque=not texts or downloads or bool(_HANDS_OVER.search(code)),
        is_run=bool(_KNOWN_FORMAT.search(whole)),
        joins_kubernetes=bool(_JOINS_KUBERNETES.search(code)),
        ecs_clusters=_ecs_clusters(code),
        taints=None if is_open_ended or _computes(lines, "taint") else taints,
        labels=None if is_open_ended or _computes(lines, "label", "attribute") else frozenset(_WORD.findall(code)),
        has_unclosed_quote=bool(texts) and _has_unclosed_quote(texts[0]),
    )


def _ecs_clusters(code: str) -> frozenset[str] | None:
    names = [_ECS_NAME.fullmatch(value) for value in _ECS_SETTING.findall(code)]
    if not all(names) or (names and re.search(r"\b(?:sed|envsubst) ", code)):
        return None
    return frozenset(name[1] for name in names if name)


def _computes(lines: list[str], *topics: str) -> bool:
    """Whether a variable follows one of these words on some line."""
    return any(_VARIABLE.search(line.lower().partition(topic)[2]) for line in lines for topic in topics)


def _has_unclosed_quote(script: str) -> bool:
    for token in (match[0] for match in _SHELL_TOKEN.finditer(script)) if _SHELL.match(script) else ():
        if token in ("'", '"'):
            return True
        # Quotes follow other rules in a here-document and inside a substitution, so reading stops there.
        is_nested = token.count("(") > token.count(")") or token.count("{") > token.count("}") or token.count("`") % 2
        if token in ("<<", "$'") or (token[0] == '"' and is_nested):
            break
    return False
