import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def fixtures(monkeypatch):
    """The project's mazes, by a relative path."""
    monkeypatch.chdir(ROOT)
    return Path("fixtures")


@pytest.fixture
def command():
    """Run `maze` with --json, and return its records."""

    def run(*args):
        program = os.environ.get("MAZE", "maze")
        done = subprocess.run(
            [program, *map(str, args), "--json"], capture_output=True, check=False
        )
        assert done.stdout, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
