"""What user data mentions anywhere, in any format. This is loose on purpose: it shows that something is absent."""

import re
from functools import cached_property, lru_cache

from policypack.content.decoding import decode_base64, decoded_layers

_COMMENT = re.compile(r"[ \t]*#(?!include)")
# What cloud-init, EC2Launch, Bottlerocket and nodeadm take. Anything else is stored and never run.
_KNOWN_FORMAT = re.compile(
    r"^[ \t]*(?:#!|#cloud-|#include|\[settings|settings\.|\{)|content-type:|<powershell>|<script>|apiversion:|tasks:",
    re.IGNORECASE | re.MULTILINE,
)
_DOWNLOADERS = ("curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod")
_DOWNLOAD = re.compile(rf"\b(?:{'|'.join(_DOWNLOADERS)})\b", re.IGNORECASE)
_METADATA_SERVICE = re.compile(r"169\.254\.169\.254|/latest/(?:meta-data|api/token|dynamic)")
# Plain words are kept out of the patterns, and each pattern starts with a literal: both are much faster to find.
_EXTERNAL_CODE_WORDS = (
    *("#include", "s3://", "read-s3object", "downloadfile", "downloadstring", "git clone", "docker run"),
    *("ansible", "puppet", "salt-", "cfn-init", "nodeup", "ignition", "bootstrap-containers"),
)
_EXTERNAL_CODE_PATTERNS = (
    re.compile(r"aws(?<!\waws) +(?:s3|ssm|secretsmanager|ec2|--)"),
    re.compile(r"chef(?<!\wchef)"),
    re.compile(r"\.(?<!eksbootstrap\.)(?<!/etc/eks/bootstrap\.)(?<!calculator\.)(?:sh|ps1|py)\b"),
    re.compile(r"\n[ \t-]{0,40}(?:sudo |exec )?(?:source |\. |\./|/opt/|/usr/local/|/root/|/home/)"),
)
_KUBERNETES_WORDS = ("kube", "eks", "nodeadm", "bootstrap", "k3s", "k0s", "k8s", "rancher", "talos", "controlplane")
_KUBERNETES_PATTERN = re.compile(r"\brke|\bjoin\b")
_ECS_SETTING = re.compile(
    r"(?:\bECS_CLUSTER\b[ \t]{0,8}[=,:]?|Initialize-ECSAgent\b.{0,200}?-Cluster\b|(?:^[ \t]{0,40}|ecs\.)cluster *="
    r"|(?:^|[{,])[ \t]{0,40}(?-i:Cluster) ?:)"
    r"[ \t]{0,8}((?:[^\s;<>|&),}]|\}(?![}\s]*$))*)",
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
_TAINT_HINT = re.compile(r"noschedule|noexecute|key ?[:=]")
_VARIABLE = re.compile(r"\$|\{\{|`")
_ARGUMENTS_IN_VARIABLE = re.compile(r"extra.?args[ =]{1,8}(?:\S{1,500} ){0,20}?(?:\$|\{\{)")


class BootScript:
    """Each fact is worked out when it is first asked for, as most scripts pass on one or two."""

    def __init__(self, user_data: str) -> None:
        self._texts = decoded_layers(user_data)[1:] if decode_base64(user_data) else decoded_layers(user_data)
        self._whole = "\n".join(self._texts)

    @cached_property
    def runs_external_code(self) -> bool:
        """It fetches or runs something that cannot be read here, and that may do anything."""
        return (
            not self._texts
            or any(_DOWNLOAD.search(line) and not _METADATA_SERVICE.search(line) for line in self._with(*_DOWNLOADERS))
            or self._has(_EXTERNAL_CODE_WORDS)
            or any(pattern.search(self._lowered) for pattern in _EXTERNAL_CODE_PATTERNS)
        )

    @cached_property
    def is_run(self) -> bool:
        return bool(_KNOWN_FORMAT.search(self._whole))

    @cached_property
    def joins_kubernetes(self) -> bool:
        return self._has(_KUBERNETES_WORDS) or bool(_KUBERNETES_PATTERN.search(self._lowered))

    @cached_property
    def ecs_clusters(self) -> frozenset[str] | None:
        """None when it works a name out at boot."""
        values = (value for line in self._with("cluster") for value in _ECS_SETTING.findall(line))
        names = [_ECS_NAME.fullmatch(value) for value in values]
        if not all(names) or (names and re.search(r"\b(?:sed|envsubst) ", self._code)):
            return None
        return frozenset(name[1] for name in names if name)

    @cached_property
    def taints(self) -> frozenset[str]:
        """The keys that it registers."""
        # The pattern is slow, so it reads only lines with an effect or a key, each with the line before it.
        lines = self._lines if _TAINT_HINT.search(self._lowered) else []
        near = (
            "\n".join(lines[max(0, n - 1) : n + 1]) for n, line in enumerate(lines) if _TAINT_HINT.search(line.lower())
        )
        return frozenset(flag or field for text in near for flag, field in _TAINT.findall(text))

    def mentions(self, word: str) -> bool:
        """Whether it has this word, which may be the key of a label or an ECS attribute."""
        return word in self._code and word in self._words

    def computes(self, *topics: str) -> bool:
        """Whether it works out at boot what follows one of these words on some line, or the kubelet's arguments."""
        lines = ((line.lower(), topic) for topic in topics for line in self._with(topic))
        return any(_VARIABLE.search(line.partition(topic)[2]) for line, topic in lines) or bool(
            _ARGUMENTS_IN_VARIABLE.search(self._lowered)
        )

    @cached_property
    def _code(self) -> str:
        lines = [line for line in self._whole.split("\n") if "#" not in line or not _COMMENT.match(line)]
        code = "\n".join(lines).replace("\\\n", " ").replace("\\n", "\n")
        return code.replace('"', "").replace("'", "").replace("\\", "")

    @cached_property
    def _lowered(self) -> str:
        """The code, with a line break before every line."""
        return f"\n{self._code.lower()}"

    @cached_property
    def _lines(self) -> list[str]:
        return self._code.splitlines()

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(self._code))

    def _has(self, lower_case_words: tuple[str, ...]) -> bool:
        return any(map(self._lowered.__contains__, lower_case_words))

    def _with(self, *lower_case_words: str) -> list[str]:
        """The lines that have each of the words in turn."""
        words = filter(self._lowered.__contains__, lower_case_words)
        return [line for word in words for line in self._lines if word in line.lower()]


read_boot_script = lru_cache(maxsize=256)(BootScript)
