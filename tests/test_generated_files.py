from tools.generate import ROOT, generated_files


def test_generated_files_are_current():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run: uv run python -m tools.generate"
