"""Checks on unencrypted connections and unverified downloads."""

import ipaddress
import re
from functools import lru_cache

from policypack.checks.registry import TEXT, Problem, check
from policypack.content.decoding import decoded_layers, is_cut_short
from policypack.view.field import Field, Undecided

_HTTP_HOST = re.compile(r"""http://(?:[^\s/@]{0,200}@)?(\[[0-9a-f:.]{2,45}\]|[^\s/:?#"']{1,253})""", re.IGNORECASE)
_PRIVATE_ENDINGS = (".svc", ".local", ".internal", ".localhost", ".localdomain", ".lan", ".corp", ".consul", ".arpa")
_PIPED_DOWNLOAD = re.compile(
    r"\b(curl|wget)( [^\n|;#]{1,300})\| {0,4}(?:sudo (?:-\w{1,4} ){0,3})?(?:/[\w/]{1,12}/)?(?:ba|z|da)?sh\b"
)
_SKIPS_CERTIFICATE = {
    "curl": re.compile(r" (?:--insecure|-[fsSLv]{0,5}k[fsSLv]{0,5}) "),
    "wget": re.compile(r" --no-check-certificate "),
}


@check("encrypted_url", reads=TEXT, by_value=True)
def encrypted_url(field: Field, *, allow_private: bool = False) -> Problem | None:
    """The text is no http:// URL. With `allow_private`, one for a host that is not on the internet passes."""
    url = _HTTP_HOST.match(field.text)
    if url is None or (allow_private and not _is_public(url[1])):
        return None
    return Problem(field, "{path} is a plain http:// address, so what is sent there can be read. Use https://.")


def _has_no_pipe(script: str) -> bool:
    return "|" not in "".join(decoded_layers(script)) and not is_cut_short(script)


@check("verified_downloads", reads=TEXT, by_value=True, shortcut=lambda: _has_no_pipe)
def verified_downloads(field: Field) -> Problem | None:
    """The script pipes nothing into a shell that it fetched from the internet by http, or with no certificate check."""
    if _runs_unverified_download(field.text):
        message = "{path} pipes a download into a shell with no proof of its source. Use https:// and drop any -k."
        return Problem(field, message)
    if is_cut_short(field.text):
        raise Undecided(field)
    return None


@lru_cache(maxsize=64)
def _runs_unverified_download(script: str) -> bool:
    for text in decoded_layers(script):
        for download in _PIPED_DOWNLOAD.finditer(text) if "|" in text else ():
            tool, arguments = download.groups()
            is_comment = "#" in text[max(0, download.start() - 200) : download.start()].rpartition("\n")[2]
            url = None if "https://" in arguments else _HTTP_HOST.search(arguments)
            if not is_comment and (_is_public(url[1]) if url else _SKIPS_CERTIFICATE[tool].search(f"{arguments} ")):
                return True
    return False


def _is_public(host: str) -> bool:
    host = host.lower().strip("[].")
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        # Inside a cluster, service.namespace is a whole name, so two labels count only under a well-known ending.
        labels = host.split(".")
        is_domain = len(labels) > 2 or (
            len(labels) == 2 and (len(labels[1]) == 2 or labels[1] in ("com", "net", "org"))
        )
        return is_domain and not host.endswith(_PRIVATE_ENDINGS) and not any(sign in host for sign in "${")
