from policypack import bundled
from policypack.bundled import cached, load_bundled_file, stamps_of


def test_the_cache_is_used_until_the_file_changes_or_it_is_damaged(tmp_path, monkeypatch):
    file, parsed = tmp_path / "rule.yaml", []
    load_yaml = bundled.load_yaml
    monkeypatch.setattr(bundled, "load_yaml", lambda *args, **more: parsed.append(args) or load_yaml(*args, **more))
    file.write_text("\nid: first")
    load_bundled_file(file)
    again = load_bundled_file(file)
    assert (again, again.lines, again.file, len(parsed)) == ({"id": "first"}, {"id": 2}, file, 1)

    file.write_text("id: another")
    assert load_bundled_file(file) == {"id": "another"}
    (tmp_path / "__pycache__/rule.pickle").write_bytes(b"\x80\x04cut")
    assert (load_bundled_file(file), len(parsed)) == ({"id": "another"}, 3)


def test_a_change_to_an_included_file_also_ends_the_cache(tmp_path):
    table, included = tmp_path / "table.yaml", tmp_path / "included.yaml"
    table.write_text("rows: []")
    for text in ("first", "another"):
        included.write_text(text)
        assert cached(table, stamps_of([str(included)]), included.read_text) == text
        assert cached(table, stamps_of([str(included)]), lambda: "built again") == text


def test_it_works_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "__pycache__").write_text("in the way")
    (tmp_path / "rule.yaml").write_text("id: first")
    assert load_bundled_file(tmp_path / "rule.yaml") == {"id": "first"}
