"""Tells a literal from a reference or a placeholder, and rates how much it looks like a password."""

from enum import IntEnum

from policypack.content.credentials.hints import compiled


class Strength(IntEnum):
    NONE = 0
    """A reference, a placeholder, a hash or an example from a manual."""
    LABEL = 1
    """What a template or a secret manager would call a secret, or a mode: db_password, prod/shop/db, sha512."""
    WORD = 2
    MIXED = 3
    """Letters with digits or symbols, as people make passwords."""
    GENERATED = 4


# Stored baselines depend on what these three match. To let more pass, add to the patterns after them.
_REFERENCE = (
    r"\$[{(]|`|\{\{|[#%]\{|<%|^[$<{(\[@*&+,.;)|=?^~\\\s-]|^![A-Z][a-z]{2,11}(?: |$)|^%(?:[A-Za-z(][\w)-]{0,80}%?)$"
    r"|^(__|##|%%).{1,80}\1$|\{\w{0,40}\}|^[A-Za-z]:\\|^[a-z][a-z0-9+]{1,20}://|^(?:ssh|ecdsa)-[\w-]{3,20}(?: |$)"
    r"|^(?i:arn:|alias/|ssm[:/]|secretsmanager:|secrets?[:/]|vault:|env[:.]|file:|kms:|ref\+|projects/|rds!|sha256:"
    r"|ENC[\[(])|^(?:AQICAH|LS0tLS1CRUdJTi)|\.(?:pem|key|crt|pub|json|txt|ya?ml|conf|env|gpg|asc|p12|pfx|jks|sh)$"
)
_PLACEHOLDER = (
    r"(?i)change[_ -]?(?:me|it|this)|replace|placeholder|redacted|dummy|xxxx|\*\*\*|\.\.\.|^(?:your|insert|enter|todo)"
    r"|[_ -]here$|^(?:example|sample)|^(.)\1*$|your[_ -]?(?:pass|secret|token|api|key)"
    r"|^(?:(?:my|the|some|new|api|access|pass(?:word|wd)?|pwd|secret|token|key)[_/=-]?){1,2}$"
    r"|^(?:true|false|yes|none|null|undefined|unset|empty|required|optional|enabled?|disabled?"
    r"|anonymous"
    r"|default|auto|random|prompt|string|unknown|missing|unused|ignored?|not[_ -]?(?:set|used|found)|x-oauth-basic)$"
)
_VARIABLE_NAME = r"[A-Z]{1,40}(?:_[A-Z][A-Z0-9]{0,40}){1,8}"

_STORE_ADDRESS = (
    r"(?i)^(?:aws|gcp|gcs|gsm|az|azure|akv|asm|sm|op|k8s|kv|exec|cmd|enc|ref|id|name|fd|keyring|conjur|doppler|hiera"
    r"|[\w.+-]{0,20}(?:secret|vault|param|ssm|kms|crypt|cipher|resolve|credstash|sops|env|file)[\w.+-]{0,20})::?[\w/{]"
    r"|@azurekeyvault|^secret\[|^(?:var|local|data|module|self|config|settings|args|env|os|process|secrets)\.[a-z_]"
    r"|^![a-z]{3,12}(?: |$)|^[\w-]{1,80}:(?:latest|awscurrent)$|^mrk-[0-9a-f]{32}$"
    r"|^[\w.-]{1,80}(?:/[\w.-]{1,80}){1,8}[#:]"
)
# What may be published: a hash, a ciphertext, a publishable key.
_PROTECTED = (
    r"^(?:md5[0-9a-f]{32}$|SCRAM-SHA-|(?:grub\.)?pbkdf2|(?:sha[0-9]{1,3}|argon2|scrypt|bcrypt)[:$]|0x[0-9A-Fa-f]{40}$"
    r"|AQ[EI][A-D]A[A-Za-z0-9+/]{60}|Ci[QU]A[A-Za-z0-9+/]{60}|Ag[A-D][A-Za-z0-9+/]{100}|U2FsdGVkX1|gAAAAA"
    r"|pk[_.]|pub[0-9a-f]{32}$|age1)"
)
_STAND_IN = (
    r"(?i)^(?:tb[ad]|n/?a|nil|fixme|pending|later|omit(?:ted)?|deleted|hidden|masked|removed|locked|!locked|external|inherit"
    r"|generated?|stdin|env|file|off|ask|api_token|nopass(?:word)?|no[_-]pass(?:word)?)$"
    r"|(?:pass|password|secret|token|key)here|^to[_-]be[_-]|secret->"
    r"|(?:^|[_ -])(?:fetched|injected|filled|overwritten|overridden|substituted|goes|todo|fixme|tbd)(?:[_ -]|$)"
    r"|^(?:set|fill|read|loaded|from|see|to[_-]?be|will[_-]?be|not|put|paste)[_ -][a-z_ -]{2,60}$|<[\w -]{2,40}>"
    r"|^(_|@|#|%|!|~)[a-z][a-z_-]{2,60}\1$|%[sd]$|[:(\[]$|\.\*|\[\^|\\[0-9]|^[0-9.]{1,15}(?::[0-9]{1,5}){1,2}(?:/[a-z]{3})?$"
    # A constant in code, such as a bit mask. Sixteen digits may be a key, unless they are padded with zeros.
    r"|^0x(?:[0-9a-f]{1,8}|00[0-9a-f]{7,14})[ul]{0,3}$"
)
_NAME_IN_CAPITALS = r"[A-Z_-]{0,30}(?:PASS|PWD|SECRET|TOKEN|KEY)[A-Z_-]{0,30}"
_LABEL = (
    r"[a-z_]{1,40}_(?:pass(?:word|wd)?|pwd|secret|token|key)"
    r"|[A-Za-z][a-z]{1,15}(?:[A-Z][a-z]{1,15}){0,3}(?:Password|Credentials?|Key|Token|Name)"
    # An address in some store, and a file in a folder.
    r"|[a-z][a-z+-]{1,20}:[a-z][a-z/#:@._-]{1,200}[0-9]{0,2}(?:[/#:@._-][a-z0-9]{1,20}){0,4}"
    r"|[\w.-]{1,80}(?:/[\w.-]{1,80}){1,8}\.[a-z]{2,4}"
)
_SECRET_WORDS = "secrets?|pass|passw(?:or)?d|pwd?|cred(?:ential)?s?|keys?|token|auth|login|config|certs?|tls|name|param"
_PLACE_WORDS = "prod|production|staging|stage|dev|db|database|rds|app|api|cluster|v[0-9]{1,2}"
# Lower-case words, and perhaps the suffix that a tool adds to make the name unique.
_WORDS_WITH_SUFFIX = r"[a-z][a-z0-9]{0,15}(?:[._-]{1,2}[a-z0-9]{1,12}){0,10}[._-](?:[A-Za-z0-9]{1,12}|[0-9]{13,26})"
_CAMEL_CASE = r"[A-Za-z][a-z]{1,15}(?:[A-Z]{1,3}[a-z]{1,15}){1,10}"
# An algorithm, an encoding or a version, which has digits without being a password.
_TECHNICAL_TERM = (
    r"(?i)(?:id_|scram-|hmac-?)?(?:(?:sha|md|aes|des|rsa|ecdsa|ec|ed|base|utf|[xhp]|s|k|oauth|pkcs|[hre]s|tlsv?|argon)"
    r"[_-]?[0-9]{1,5})(?:[_-]?(?:key|encoded|hash|gcm|cbc|id|[0-9]{3}|(?:access|secret)key))?"
    r"|[a-z]{0,20}[_-]?v?[0-9]{1,3}(?:\.[0-9]{1,3}){1,3}(?:-[a-z-]{1,20})?"
)
# These change between letters and digits as often as a generated value does.
_MADE_BY_HAND = r"(?i)abcdefgh|p[a@4][s5$]{2}w[o0]rd|s3cr[e3]t|secr3t"
_UUID = r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"

# What Pulumi writes for a value that is not known yet. It can end up inside a longer text.
_UNKNOWN_MARKER = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
_UNKNOWN_VARIABLE = "${UNKNOWN".ljust(len(_UNKNOWN_MARKER) - 1, "_") + "}"

# A part of each value that a vendor prints in its manual, or builds into an emulator.
_DOCUMENTED_EXAMPLES = (
    "EXAMPLE",  # AWS
    *("abcdef.0123456789", "abcdef.1234567890", "123456.1234567890", "07401b.f395accd"),  # kubeadm
    *("Eby8vdM02xNOcqFl", "C2y6yDjf5/R+ob0N"),  # Azure's storage and Cosmos DB emulators
    *("SflKxwRJSMeKKF2Q", "KMUFsIDTnFmyG3nM"),  # jwt.io
    *("16C7e42F292c6912", "4eC39HqLyjWDarjt"),  # GitHub and Stripe
    *("QWxhZGRpbjpvcGVu", "dXNlcjpwYXNz", "dXNlcm5hbWU6cGFzc3dvcmQ"),  # RFC 7617, and user:pass in base64
)


def strength_of(value: str, *, is_verbatim: bool = True) -> Strength:
    value = without_unknowns(value)[:400]
    # A password may start with a symbol, which `is_literal` takes for the start of a reference.
    bare = value[1:] if compiled(r"[@*&+^~?][A-Za-z0-9]").match(value) and has_every_class(value) else value
    if not is_literal(bare, is_verbatim=is_verbatim) or _is_stand_in(value, is_verbatim):
        return Strength.NONE
    if is_uuid(value):
        return Strength.GENERATED
    if " " in value:
        return Strength.WORD
    if _is_label(value):
        return Strength.LABEL
    if is_name(value):
        return Strength.WORD
    if (
        looks_generated(value)
        and not compiled(_CAMEL_CASE).fullmatch(value)
        and not compiled(_MADE_BY_HAND).search(value)
    ):
        return Strength.GENERATED
    is_mixed = len(value) >= 6 and compiled("[A-Za-z]").search(value) and compiled("[0-9!@#%^&*+$]").search(value)
    return Strength.MIXED if is_mixed else Strength.WORD


def without_unknowns(text: str) -> str:
    """With a variable of the same length for each unknown part."""
    return text.replace(_UNKNOWN_MARKER, _UNKNOWN_VARIABLE)


def is_documented_example(value: str) -> bool:
    return any(map(value.__contains__, _DOCUMENTED_EXAMPLES))


def is_uuid(value: str) -> bool:
    return compiled(_UUID).fullmatch(value) is not None


def _is_stand_in(value: str, is_verbatim: bool) -> bool:
    return bool(
        is_documented_example(value)
        or (is_uuid(value) and (len(set(value)) < 7 or value.startswith("12345678-")))
        or any(compiled(pattern).search(value) for pattern in (_STORE_ADDRESS, _PROTECTED, _STAND_IN))
        or compiled(_NAME_IN_CAPITALS).fullmatch(value)
        or (not is_verbatim and compiled(r"(?<!\$)\$[0-9@*]").search(value))
    )


def _is_label(value: str) -> bool:
    if compiled(_LABEL).fullmatch(value) or compiled(_TECHNICAL_TERM).fullmatch(value):
        return True
    parts = compiled("[._-]").split(value)
    return is_secret_path(value) and not any(len(part) > 12 and looks_generated(part) for part in parts)


def is_name(value: str) -> bool:
    """Whether it could be the name of a stored secret, such as shop-db-3f9a1c2b."""
    words = compiled("[._-]").split(value) if compiled(_WORDS_WITH_SUFFIX).fullmatch(value) else []
    return any(map(compiled(f"{_SECRET_WORDS}|{_PLACE_WORDS}").fullmatch, words))


def has_every_class(value: str) -> bool:
    return all(any(map(test, value)) for test in (str.islower, str.isupper, str.isdigit))


def is_literal(value: str, *, is_verbatim: bool) -> bool:
    """`is_verbatim`: no shell reads the value, so a $ in its middle is only a character."""
    value = value[:400]
    if len(value) < 3 or compiled(_REFERENCE).search(value) or compiled(_PLACEHOLDER).search(value):
        return False
    if compiled(r"\$[A-Z_]{3}" if is_verbatim else r"(?<!\$)\$[A-Za-z_]").search(value):
        return False
    if value.startswith("/"):  # A path, unless it is one of the base64 keys that happen to start so.
        return compiled("[A-Za-z0-9+/=]{40,}").fullmatch(value) is not None and looks_generated(value)
    return not compiled(_VARIABLE_NAME).fullmatch(value)


def is_secret_path(value: str) -> bool:
    """As a secret manager names its entries: prod/shop/db."""
    return compiled(r"[\w.-]{1,80}(?:/[\w.-]{1,80}){1,8}").fullmatch(value) is not None


def looks_generated(value: str) -> bool:
    """Whether some stretch changes between digits and letters, or between cases, more often than words do."""
    if compiled("[A-Za-z0-9+/]{40}").fullmatch(value) and sum(map(str.isupper, value)) >= 10:
        return True  # As AWS makes its secret keys, whose slashes can cut them into short stretches.
    return any(
        len(compiled("[0-9]+|[A-Za-z]+").findall(part)) >= 4
        or (len(part) >= 16 and len(compiled("[0-9]").findall(part)) >= 6 and not part.isdigit())
        or (len(part) >= 12 and len(compiled("[A-Z]+[a-z]{0,2}(?![a-z])").findall(part)) >= 4)
        for part in compiled("[A-Za-z0-9]{8,}").findall(value)
    )
