"""Unclosed quotes, with bash -n as the judge where it is installed."""

import random
import shutil
import subprocess

import pytest

from policypack.content.shell.quotes import has_unclosed_quote, is_newly_found
from tests.content.samples import examples

BASH = "#!/bin/bash\n"
# The parser rejects this valid line, so after it the scanner alone must get a script right.
MISREAD_BY_PARSER = "n=$((10#$x + 1))\n"
VALID = examples(r"""
echo "1) region: $(grep region /etc/node.json | cut -d'"' -f4)"
sleep 1 &# don't wait
(# it's a subshell¶true)
true |# it's piped¶cat
case "$(uname -m)" in¶  aarch64)# it's Graviton¶    arch=arm64 ;;¶esac
dnf install -y \¶  jq `# the image doesn't have it` \¶  git
echo "$(case $1 in a) echo '"' ;; esac)"
echo "$(echo "it's")" "${name:-"it's"}" "${name//\"/}" ${#name} $# a#'b'
echo "`echo '"'`"
echo $'it\'s' "it's $" 'a\' $$'a\'
echo "$(date)#it's" $(date)#'a¶b' <(date)#'a¶b' $((1))#'a¶b'
cat <<EOF¶it's¶EOF
cat <<-'A' <<"B" | tr -d "'"¶	it's¶	A¶"¶B
text="$(cat <<EOF¶it's :)¶EOF¶)"
echo $((1 << 2)) $[1 << 2] "'"; ((n <<= 1)); cat <<< "it's"
list=(a # it's one¶  b)
echo done¶exit 0¶it's a payload that bash never reads¶it's even
""")
BROKEN = examples(r"""
echo 'a
echo "a
echo it's
echo "$(date)
echo "1) $(cut -d'"' -f4)
echo $(echo 'a)
cat <<EOF¶it's¶EOF¶echo "a
sleep 1 &# don't wait¶echo "a
echo "a¶echo "b"
""")
needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="bash is the judge")


def bash_accepts(script):
    return not subprocess.run(["bash", "-n"], input=script.encode(), capture_output=True).returncode


@pytest.mark.parametrize("text", VALID)
def test_a_valid_script_passes(text):
    assert has_unclosed_quote(f"{BASH}{text}\n") is False
    assert has_unclosed_quote(f"{BASH}{MISREAD_BY_PARSER}{text}\n") is False


@pytest.mark.parametrize("text", BROKEN)
def test_an_unclosed_quote_is_found(text):
    assert has_unclosed_quote(f"{BASH}{text}\n")


@needs_bash
def test_bash_agrees_with_the_examples():
    assert [text for text in VALID + BROKEN if bash_accepts(f"{BASH}{text}\n")] == VALID


@needs_bash
def test_bash_refuses_every_script_said_to_have_an_unclosed_quote():
    pieces = ["echo ", "a ", "'", '"', "\\", " # it's\n", "\n", '"$(echo "it\'s")"', "${#a}", "$#", "$'\\''", "'\"'"]
    pieces += ["$(", ")", "&", "#", "`", "<<E\n", "\nE\n"]
    chance = random.Random(4)
    scripts = {BASH + "".join(chance.choices(pieces, k=chance.randint(1, 7))) + "\n" for _ in range(400)}
    reported = list(filter(has_unclosed_quote, scripts))
    assert len(reported) > 40
    assert list(filter(bash_accepts, reported)) == []


def test_other_languages_are_not_judged():
    assert has_unclosed_quote('#!/usr/bin/python3\nprint("""a"b""")\n') is False
    assert has_unclosed_quote("#cloud-config\nfinal_message: it's up\n") is False


def test_a_script_too_long_for_the_parser_is_undecided_only_if_it_looks_broken():
    long = BASH + "echo 'a'\n" * 5000
    assert (has_unclosed_quote(long), has_unclosed_quote(f"{long}echo 'a\n")) == (False, None)


def test_a_quote_after_a_here_document_is_new_in_this_release():
    assert not is_newly_found(f"{BASH}echo 'a\n")
    assert is_newly_found(f"{BASH}cat <<E\nE\necho 'a\n")
