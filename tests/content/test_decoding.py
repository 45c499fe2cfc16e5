"""Reading user data in each of its encodings."""

import base64
import gzip
import random

import pytest

from policypack.content.decoding import DECODING_LIMIT, decoded_layers, is_cut_short

SCRIPT = "#!/bin/bash\nset -eu\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--max-pods=58'\necho done\n"


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


@pytest.mark.parametrize(
    "text",
    [
        encoded(SCRIPT),
        encoded(SCRIPT).rstrip("="),
        base64.encodebytes(SCRIPT.encode()).decode(),
        encoded(gzip.compress(SCRIPT.encode())),
        encoded(gzip.compress(SCRIPT[:20].encode()) + gzip.compress(SCRIPT[20:].encode())),
        encoded(encoded(SCRIPT)),
        f"echo '{encoded(SCRIPT)}' | base64 -d | sh",
        f"powershell -EncodedCommand {encoded(SCRIPT.encode('utf-16-le'))}",
        f"--cut\nContent-Transfer-Encoding: base64\n\n{base64.encodebytes(SCRIPT.encode()).decode()}--cut--\n",
        f"write_files:\n- encoding: gz+b64\n  content: {encoded(gzip.compress(SCRIPT.encode()))}\n  path: /run/x\n",
    ],
)
def test_finds_the_script(text):
    assert decoded_layers(text)[0] == text
    assert decoded_layers(text)[-1] == SCRIPT
    assert not is_cut_short(text)


@pytest.mark.parametrize("text", ["", SCRIPT, f"--b64-cluster-ca {encoded(random.Random(1).randbytes(900))}"])
def test_plain_text_and_binary_data_have_one_reading(text):
    assert decoded_layers(text) == (text,)


def test_keeps_what_precedes_the_damage_in_a_gzip_file():
    packed = gzip.compress(SCRIPT.encode() * 50, compresslevel=0)
    assert decoded_layers(encoded(packed[:-8] + bytes(8)))[1].startswith(SCRIPT)


@pytest.mark.parametrize(("size", "is_cut"), [(DECODING_LIMIT, False), (DECODING_LIMIT * 8, True)])
def test_decoding_stops_at_the_limit_and_says_so(size, is_cut):
    text = encoded(gzip.compress(b" " * size))
    assert len(decoded_layers(text)[1]) == DECODING_LIMIT
    assert is_cut_short(text) is is_cut


def test_endless_nesting_is_cut_short():
    text = SCRIPT
    for _ in range(12):
        text = encoded(text)
    assert is_cut_short(text)
