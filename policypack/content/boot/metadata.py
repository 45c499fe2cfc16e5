"""Finds a request to EC2's metadata service that carries no token. It reads lines, so it suits any language."""

import re

from policypack.content.boot.faults import Place
from policypack.content.boot.parts import Part

ADDRESSES = ("169.254.169.254", "fd00:ec2::254", "//instance-data")
_ADDRESS = "|".join(map(re.escape, ADDRESSES))
_CLIENT = r"(?i)\b(?:curl|wget|invoke-restmethod|invoke-webrequest|irm|iwr|downloadstring|urlopen|requests\.get)\b"
_LOGICAL_LINE = r"(?m)^(?:.*[\\`]\n)*.*"
_VARIABLE = r"\$\{?(\w+)"
_MAY_SEND_TOKEN = r"(?i:token|header)|\s-\w{0,8}[HK]|--config|\s[\"']?[$@]"


def request_without_token(part: Part) -> Place | None:
    text = part.text
    if not any(address in text for address in ADDRESSES):
        return None
    holders = set(re.findall(rf"\b(\w+) ?= ?[\"']?(?:http:)?/{{0,2}}\[?(?:{_ADDRESS})", text))
    knows_tokens = "metadata-token" in text.lower()
    if knows_tokens and re.search(r"curlrc|wgetrc|alias (?:curl|wget)|(?:curl|wget) ?\(\)|PSDefaultParameter", text):
        return None
    for line in re.finditer(_LOGICAL_LINE, text):
        # In a script that uses tokens, a request in a branch may be its fallback for IMDSv1.
        if line[0].lstrip().startswith("#") or (knows_tokens and re.search(r"^\s|\|\||\belse\b", line[0])):
            continue
        for request in re.split(_CLIENT, line[0])[1:]:
            request = re.split(r"[|;]|&&", request)[0]
            is_to_service = re.search(_ADDRESS, request) or holders.intersection(re.findall(_VARIABLE, request))
            if not is_to_service or re.search(r"api/token|/metadata/|computeMetadata|openstack", request):
                continue
            options = re.sub(_VARIABLE, lambda found: "" if found[1] in holders else found[0], request)
            if (not knows_tokens and "token" not in options.lower()) or not re.search(_MAY_SEND_TOKEN, options):
                return part.place_at(line.start())
    return None
