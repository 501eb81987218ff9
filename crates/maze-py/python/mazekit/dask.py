"""Solving a large collection on a Dask cluster. It needs ``pip install "mazekit[dask]"``."""

import json
import os
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias, Unpack

from distributed import Client, Future, default_client

from . import _native, _options
from ._options import DirectoryOptions, PathLike

__all__ = ["solve_all"]

Record: TypeAlias = dict[str, Any]
_File: TypeAlias = tuple[str, Path, int, str | None]

# The chunks in flight for each of the cluster's threads: enough to ride out a slow one.
_AHEAD = 4


def solve_all(
    paths: PathLike | Iterable[PathLike],
    *,
    client: Client | None = None,
    chunk_size: int = 256,
    path: bool = True,
    **options: Unpack[DirectoryOptions],
) -> Iterator[Record]:
    """Yield the records of ``maze solve --json``, in the same order and with the summary last.

    The files are listed here and solved by the workers, ``chunk_size`` to a task, so every worker
    must see them at the same absolute paths. Dask runs a lost worker's tasks again. A task uses
    one thread unless ``jobs`` says otherwise, and ``path=False`` leaves the routes out.
    """
    if chunk_size < 1:
        raise _native.MazeError(f"chunk_size is at least 1, not {chunk_size}")
    given = {"jobs": 1, **_options.given(options, DirectoryOptions)}
    if "queries" in options and options["queries"] is not None:
        given["queries"] = os.path.abspath(options["queries"])
    _options.settings(given)  # A bad option raises now, and not on each worker.
    files = _native.Walk(_options.paths(paths))
    chunks = iter(lambda: list(islice(files, chunk_size)), [])
    return _gather(client or default_client(), chunks, given, path)


def _gather(
    client: Client, chunks: Iterator[list[_File]], options: dict[str, Any], path: bool
) -> Iterator[Record]:
    total = json.loads(_solve_chunk([], options, path)[1])
    running: deque[Future[tuple[list[str], str]]] = deque()
    while True:
        room = _AHEAD * max(1, sum(client.nthreads().values())) - len(running)
        for chunk in islice(chunks, max(0, room)):
            running.append(client.submit(partial(_solve_chunk, chunk, options, path), pure=False))
        if not running:
            break
        lines, summary = running.popleft().result()
        yield from map(json.loads, lines)
        for field, count in json.loads(summary).items():
            if field not in ("type", "schema"):
                total[field] = total.get(field, 0) + count
    yield total


def _solve_chunk(files: list[_File], options: dict[str, Any], path: bool) -> tuple[list[str], str]:
    answers = _native.Answers.of_files(files, _options.settings(options))
    return [answer.json(path) for answer in answers], answers.summary()
