import doctest
import importlib
import json
import pkgutil
import shutil
from pathlib import Path

import mazekit
import pytest
from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[3]


def test_docstrings_run():
    names = [module.name for module in pkgutil.walk_packages(mazekit.__path__, "mazekit.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["mazekit", *names]]
    assert sum(it.attempted for it in results) > 0 and not any(it.failed for it in results)


@pytest.mark.parametrize("page", ["docs/python.md", "crates/maze-py/README.md"])
def test_pages_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 0 and result.failed == 0


def test_everything_public_has_a_docstring():
    for public in (getattr(mazekit, name) for name in mazekit.__all__):
        members = [it for name, it in vars(public).items() if not name.startswith("_")]
        documented = [public, *(it for it in members if callable(it) or isinstance(it, property))]
        assert all(it.__doc__ for it in documented), public


def test_records_follow_their_schemas(fixtures, command, tmp_path):
    room = fixtures / "mazes/text-room.txt"
    runs = {
        "solve": ("solve", fixtures, "--closest", "--trace", "--timings"),
        "expect": ("solve", fixtures / "mazes", "--expect", fixtures / "baselines/schema-1.jsonl"),
        "compare": ("compare", room),
        "check": ("check", fixtures / "mazes", fixtures / "answers"),
        "generate": ("generate", "--seed", 1),
        "convert": ("convert", fixtures, tmp_path / "out", "--to", "json"),
        "stats": ("stats", fixtures),
    }
    for name, args in runs.items():
        schema = json.loads((ROOT / f"docs/generated/{name}.schema.json").read_bytes())
        validator = Draft202012Validator(schema)
        assert not validator.is_valid({"type": "summary"})
        records = command(*args)
        for record in {(it["type"], *it): it for it in records}.values():
            validator.validate(record)
