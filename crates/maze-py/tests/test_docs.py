import doctest
import importlib
import pkgutil
import shutil
from pathlib import Path

import mazekit
import pytest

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
