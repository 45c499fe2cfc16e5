"""Credentials that their own form gives away, such as a vendor's prefix and length. They are found in any text."""

from collections.abc import Iterator

from policypack.content.credentials.found import Match
from policypack.content.credentials.hints import Hints, Pattern, Text, compiled
from policypack.content.credentials.values import is_documented_example

# Stored baselines depend on what these match. To find more, add a row to the tables below.
RELEASED_TOKENS = (
    Pattern(
        "a private key",
        "*private key",
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\{1,2}[rn]){1,80}"
        r"(?!(?i:your|paste|insert|replace|redacted|placeholder|xxx))(?:Proc-Type:|Version:|[A-Za-z0-9+/]{20}"
        r"|[A-Za-z0-9+/=]{3,19}(?:\s|\\[rn]){1,80}-----END|MII)",
    ),
    Pattern("an AWS access key", "akia|asia", r"\b(?:AKIA|ASIA)(?![A-Z]{0,3}PACIFIC)[A-Z0-9]{16}\b"),
    Pattern("a GitHub token", "ghp_|gho_|ghu_|ghs_|ghr_", r"\bgh[pousr]_[A-Za-z0-9]{30}"),
    Pattern("a GitHub token", "github_pat_", r"\bgithub_pat_[A-Za-z0-9]{20}"),
    Pattern("a GitLab token", "glpat-|glrt-|gldt-", r"\bgl(?:pat|rt|dt)-[\w-]{20}"),
    Pattern("a Slack token", "xox", r"\bxox[abeprs]-[0-9]{1,20}-[A-Za-z0-9-]{8}"),
    Pattern("a Slack webhook", ".slack.com", r"hooks\.slack\.com/[a-z]{8,9}/(?:\w{1,40}/){2,3}[A-Za-z0-9]{8}"),
    Pattern("a Teams webhook", "incomingwebhook", r"(?i)/webhook(?:b2)?/[\w@-]{1,80}/IncomingWebhook/[0-9a-z]{8}"),
    Pattern("a Discord webhook", "/api/webhooks/", r"discord(?:app)?\.com/api/webhooks/[0-9]{1,30}/[\w-]{20}"),
    Pattern("a PagerDuty key", "/integration/", r"pagerduty\.com/integration/[0-9A-Za-z]{32}"),
    Pattern("a Google API key", "aiza", r"(?<![\w+/])AIza[\w-]{35}(?![\w+/])"),
    Pattern("a Google OAuth credential", "ya29.|gocspx-", r"\b(?:ya29\.|GOCSPX-)[\w.-]{24}"),
    Pattern("an Azure storage key", "*accountkey=", r"(?i)AccountKey=[A-Za-z0-9+/]{40}"),
    Pattern("an Azure SAS token", "sig=", r"[?&; ]sig=[A-Za-z0-9%+/_-]{30}"),
    Pattern("an Azure client secret", "*q~", r"(?<![\w~.-])[\w~.-]{3}[78]Q~[\w~.-]{31}"),
    Pattern("a JSON web token", "eyj", r"(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8}"),
    Pattern(
        "a cluster join token",
        "*token",
        r"""(?i:token)["']?[ =:]{1,4}["']?[a-z0-9]{6}\.(?=[a-z]{0,15}[0-9])[a-z0-9]{16}\b(?![.(])""",
    ),
    Pattern("a cluster join token", "swmtkn-|k10", r"\b(?:SWMTKN-1-[a-z0-9]{20}|K10[0-9a-f]{64}::\w{1,20}:\w{8})"),
    Pattern("a Vault token", "hvs.", r"\bhvs\.[\w-]{24}"),
    Pattern(
        "a service's API key",
        "sk_live_|rk_live_|npm_|dckr_pat_|tskey-|nrak-",
        r"\b(?:[sr]k_live_[A-Za-z0-9]{20}|npm_[A-Za-z0-9]{36}|dckr_pat_[\w-]{20}|NRAK-[A-Z0-9]{27}"
        r"|tskey-[a-z]{3,6}-\w{6,20}-\w{16})",
    ),
)

_SERVICE_KEY = "a service's API key"
_HEX, _ALPHANUMERIC, _URL_SAFE, _BASE64 = "[0-9a-f]", "[A-Za-z0-9]", r"[\w-]", "[A-Za-z0-9+/]"


def _prefixed(kind: str, prefixes: str, alphabet: str, least: int, most: int = 0) -> Pattern:
    """A token that is one of the prefixes, and then `least` characters of the alphabet, or up to `most`."""
    starts = "|".join(prefixes.replace(".", r"\.").split())
    regex = rf"(?<![A-Za-z0-9+])(?:{starts})(?P<body>{alphabet}{{{least},{most or least}}})(?![A-Za-z0-9])"
    return Pattern(kind, "|".join(prefixes.lower().split()), regex)


# Prefixes and lengths are those of gitleaks' default rules, where it has one for the vendor.
_TOKENS = (
    _prefixed("a Pulumi token", "pul-", _HEX, 40),
    _prefixed("a Hugging Face token", "hf_ api_org_", _ALPHANUMERIC, 34, 40),
    _prefixed("a Vault token", "hvb. hvr.", _URL_SAFE, 24, 600),
    _prefixed(
        "a GitLab token", "glptt- glcbt- glft- glffct- glimt- glagent- gloas- glsoat- glrtr-", _URL_SAFE, 20, 300
    ),
    _prefixed("a GitLab token", "GR1348941", _URL_SAFE, 20),
    _prefixed("a Slack token", "xapp-1- xoxo-", _URL_SAFE, 40, 200),
    Pattern("an AWS access key", "abia|acca", r"\b(?:ABIA|ACCA)(?=[A-Z]{0,15}[2-7])[A-Z2-7]{16}\b"),
    _prefixed("an Amazon Bedrock key", "ABSK bedrock-api-key-", _BASE64, 100, 4000),
    _prefixed("an Alibaba Cloud key", "LTAI", _ALPHANUMERIC, 20),
    _prefixed("a DigitalOcean token", "dop_v1_ doo_v1_ dor_v1_", _HEX, 64),
    _prefixed("a Databricks token", "dapi", _HEX, 32),
    _prefixed("an OpenShift token", "sha256~", _URL_SAFE, 43),
    _prefixed("an Anthropic key", "sk-ant-", _URL_SAFE, 60, 200),
    _prefixed("an OpenAI key", "sk-proj- sk-svcacct- sk-admin-", _URL_SAFE, 48, 250),
    _prefixed("an OpenAI key", "sk-", _ALPHANUMERIC, 48),
    _prefixed("a Grafana token", "glc_ eyJrIjoi", _BASE64, 32, 400),
    _prefixed("a Grafana token", "glsa_", r"\w", 41),
    _prefixed("a Dynatrace token", "dt0c01. dt0s01. dt0s16.", r"[A-Za-z0-9.]", 73, 89),
    _prefixed("a New Relic key", "NRII-", _URL_SAFE, 32),
    _prefixed("a Sentry token", "sntryu_", _HEX, 64),
    _prefixed("a Sentry token", "sntrys_eyJ", _BASE64, 40, 400),
    _prefixed("a SonarQube token", "squ_ sqp_ sqa_", _HEX, 40),
    _prefixed("a PyPI token", "pypi-AgE", _URL_SAFE, 60, 1000),
    _prefixed("a RubyGems key", "rubygems_", _HEX, 48),
    _prefixed("a NuGet key", "oy2", "[a-z0-9]", 43),
    _prefixed("a Docker token", "dckr_oat_", _URL_SAFE, 27, 64),
    _prefixed("an Artifactory token", "AKCp", _ALPHANUMERIC, 69),
    _prefixed("an Artifactory token", "cmVmd", _ALPHANUMERIC, 59),
    _prefixed("a Buildkite token", "bkua_ bkct_ bkar_", _URL_SAFE, 40, 200),
    Pattern("an Octopus key", "api-", r"API-(?<!\wAPI-)(?=[A-Z]{0,25}[0-9])[A-Z0-9]{26,32}\b"),
    _prefixed("a Doppler token", "dp.pt. dp.ct. dp.sa. dp.st.", r"[\w.-]", 40, 90),
    _prefixed("a 1Password token", "ops_eyJ", _BASE64, 200, 2000),
    _prefixed("a private key", "AGE-SECRET-KEY-1", "[A-Z0-9]", 58),
    _prefixed("a Heroku key", "HRKU-", _URL_SAFE, 36, 60),
    _prefixed("a Fly.io token", "fo1_", _URL_SAFE, 43),
    _prefixed("a Fly.io token", "fm1a_ fm1r_ fm2_", _BASE64, 100, 2000),
    _prefixed("a PlanetScale credential", "pscale_tkn_ pscale_pw_ pscale_oauth_", r"[\w.=-]", 32, 64),
    _prefixed("a Shopify token", "shpat_ shpca_ shppa_ shpss_", "[0-9A-Fa-f]", 32),
    _prefixed("a Stripe key", "sk_test_ rk_test_ sk_prod_ rk_prod_ whsec_", _ALPHANUMERIC, 24, 120),
    _prefixed("a Square token", "sq0atp- sq0csp-", _URL_SAFE, 22, 60),
    Pattern("a Twilio key", "sk", r"SK(?<!\wSK)(?P<body>[0-9a-f]{32})\b"),
    _prefixed(_SERVICE_KEY, "xkeysib-", _URL_SAFE, 81),
    _prefixed(_SERVICE_KEY, "PMAK-", "[0-9a-f-]", 59),
    _prefixed(_SERVICE_KEY, "ATATT3", r"[\w=-]", 100, 300),
    _prefixed(_SERVICE_KEY, "lin_api_", _ALPHANUMERIC, 40),
    _prefixed(_SERVICE_KEY, "ntn_", _ALPHANUMERIC, 46),
    _prefixed(_SERVICE_KEY, "pnu_ pnb_", _ALPHANUMERIC, 36),
    _prefixed(_SERVICE_KEY, "pplx-", _ALPHANUMERIC, 48),
    _prefixed(_SERVICE_KEY, "gsk_", _ALPHANUMERIC, 52),
    _prefixed(_SERVICE_KEY, "r8_", _ALPHANUMERIC, 37),
    _prefixed(_SERVICE_KEY, "nvapi-", _URL_SAFE, 64),
    _prefixed(_SERVICE_KEY, "ico- p8e-", _ALPHANUMERIC, 32),
    _prefixed(_SERVICE_KEY, "sbp_", _HEX, 40),
    _prefixed(_SERVICE_KEY, "sgp_", r"\w", 40, 57),
    _prefixed(_SERVICE_KEY, "rdme_", "[a-z0-9]", 70),
    _prefixed(_SERVICE_KEY, "CLOJARS_", _ALPHANUMERIC, 60),
    _prefixed(_SERVICE_KEY, "EZAK EZTK", _ALPHANUMERIC, 54),
    _prefixed(_SERVICE_KEY, "shippo_live_ shippo_test_", _HEX, 40),
    _prefixed(_SERVICE_KEY, "duffel_live_ duffel_test_", r"[\w=-]", 43),
    _prefixed(_SERVICE_KEY, "fio-u-", r"[\w=-]", 64),
    _prefixed(_SERVICE_KEY, "tk-us-", _URL_SAFE, 48),
    Pattern("a SendGrid key", "sg.", r"(?<![A-Za-z0-9])SG\.(?P<body>[\w-]{22}\.[\w-]{43}|[\w-]{66})(?![\w-])"),
    Pattern("a Terraform token", ".atlasv1.", r"[A-Za-z0-9]{14}\.atlasv1\.(?P<body>[\w=-]{60})"),
    Pattern("a Cloudflare key", "v1.0-", r"\bv1\.0-[0-9a-f]{24}-(?P<body>[0-9a-f]{146})"),
    Pattern("a 1Password key", "a3-", r"\bA3-[A-Z0-9]{6}-[A-Z0-9-]{11,12}(?:-[A-Z0-9]{5}){3}\b"),
    Pattern("a Harness key", "pat.|sat.", r"\b[ps]at\.[\w-]{22}\.[A-Za-z0-9]{24}\.[A-Za-z0-9]{20}\b"),
    Pattern("a Telegram token", "*:aa", r"(?<![0-9])[0-9]{8,10}:AA(?P<body>[\w-]{33})(?![\w-])"),
    Pattern("a Google Chat webhook", "chat.googleapis", r"chat\.googleapis\.com/\S{1,200}token=(?P<body>[\w%-]{30})"),
    Pattern("a MaxMind key", "_mmk", r"\b[A-Za-z0-9]{6}_(?P<body>[A-Za-z0-9]{29})_mmk\b"),
    Pattern("a Vault token", "s.", r"s\.(?<![\w.-]s\.)(?<![^/]/s\.)(?P<body>(?![a-z]{24})[A-Za-z0-9]{24})(?![\w(/-])"),
)
_HINTS = Hints(((pattern.hints, pattern) for pattern in (*RELEASED_TOKENS, *_TOKENS)), are_prefixes=True)

_FILLER = (
    r"(?i)x{6}|example|placeholder|redacted|change[_-]?me|replace[_-]?(?:me|with|this)|[_-]here\b|goeshere"
    r"|[_.-](?:your|insert|paste)[_-]|your[_-]?(?:token|key|api|secret|access)"
)
_ABRIDGED_KEY = r"-----BEGIN [A-Z ]{1,40}-----[^.-]{1,200}\.\.\."
_REPEATED = r"(.)\1{11}"
_LOWER_CASE_WORDS = r"[a-z]{2,15}(?:[_.-](?:[a-z]{1,15}[0-9]{0,2}|[0-9]{1,4})){2,40}[_.-]?"
_ATTRIBUTE = r"s\.[A-Za-z][a-z]{1,15}(?:[A-Z]{1,4}[a-z]{1,15}[0-9]{0,3}){1,10}[A-Z]{0,4}"


def tokens_in(text: Text) -> Iterator[Match]:
    for kind, _, regex in _HINTS.rows_for(text):
        mentions_vault = "vault" in text.lowered
        for match in compiled(regex).finditer(text.flat):
            # Some patterns stop before the token does.
            whole = match[0] + compiled(r"[\w+/=-]{0,100}").findall(text.flat, match.end(), match.end() + 100)[0]
            # Vault's older prefix is also how code reads an attribute of `s`.
            is_attribute = compiled(_ATTRIBUTE).fullmatch(whole) and not mentions_vault
            is_abridged = compiled(_ABRIDGED_KEY).match(text.flat, match.start())
            if not is_attribute and not is_abridged and not _is_stand_in(whole, match.groupdict().get("body", "")):
                is_sure = kind == "a private key" or not compiled(_REPEATED).search(whole)
                yield Match(kind, match.start(), match.start(), match.end(), is_sure)


def _is_stand_in(token: str, body: str) -> bool:
    # A webhook's address may be on a host named example.
    if is_documented_example(token) or compiled(_FILLER).search(token.rpartition(".com/")[2]):
        return True
    return compiled(_LOWER_CASE_WORDS).fullmatch(body or token) is not None
