import json

import pytest

from policypack.reports.encoding import to_json_in_pieces


@pytest.mark.parametrize("count", [0, 1, 200, 201, 450])
def test_a_document_in_pieces_is_the_whole_document(count):
    items = [{"name": f"pool {number}", "callers": [{"line": number}], "empty": []} for number in range(count)]
    document = {"config": '\n  "findings": [', "effects": [{"findings": []}], "findings": [], "errors": []}
    text = "".join(to_json_in_pieces(document, "findings", iter(items)))
    assert text == json.dumps(document | {"findings": items}, indent=2) + "\n"
