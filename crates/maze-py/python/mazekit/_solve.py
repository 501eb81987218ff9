"""Solving one maze, or many."""

import json
import math
import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, Unpack

import numpy as np

from . import _maze, _native, _options
from ._maze import Maze, Source
from ._native import MazeError
from ._options import DirectoryOptions, PathLike, SolveOptions
from ._result import Event, Result

# Arrays are read until there are this many, or this many cells, and then solved together.
_CHUNK_MAZES, _CHUNK_CELLS = 1024, 2**26


def solve(maze: Maze | Source, *, trace: bool = False, **options: Unpack[SolveOptions]) -> Result:
    """Find a route: by default a shortest one, with four moves, as fast as possible.

    ``maze`` is a :class:`Maze`, or anything that one can be made from. ``start`` and ``goal`` are
    positions or the symbols that mark them, and ``goal`` may be several. No route is an answer;
    bad input raises :class:`MazeError`. ``trace=True`` keeps the search's events.

    >>> solve("S.#\\n#.E").path.tolist()
    [[0, 0], [0, 1], [1, 1], [1, 2]]
    """
    if not trace and (reply := _native.solve_array(maze, options)):
        return Result(reply)
    given = _options.given(options, SolveOptions)
    native, nodes = _maze.read_nodes(maze, given)
    answer, events = _native.solve(native, _options.settings({**given, "trace": trace}))
    return Result(answer, [Event(kind, nodes.get(at, at), key) for kind, at, key in events], nodes)


def solve_all(
    paths: PathLike | Iterable[PathLike] | Iterable[Maze | Source],
    **options: Unpack[DirectoryOptions],
) -> Iterator[Result]:
    """Solve many mazes in parallel, and yield the results in order.

    ``paths`` is files and directories, which come in sorted path order, or else arrays and
    :class:`Maze` objects, such as a stack of shape ``(n, rows, cols)``. A bad maze is a result with
    the status ``error``, and stops nothing. Memory stays bounded, and the work ends when the
    iterator is dropped.

    >>> [result.steps for result in solve_all([[[0, 0, 0]], [[0, 1, 0]]])]
    [2, None]
    """
    given = _options.given(options, DirectoryOptions)
    settings = _options.settings(given)
    if isinstance(paths, np.ndarray) and paths.dtype.kind not in "OU" and paths.ndim != 3:
        raise MazeError(f"a stack of mazes has three dimensions, not the shape {paths.shape}")
    rest: Iterator[Any] = iter([paths] if isinstance(paths, str | os.PathLike) else paths)
    first = list(islice(rest, 1))
    if all(isinstance(path, str | os.PathLike) for path in first):
        replies = _native.Answers([*first, *rest], settings)
        return _keeping(given, (Result(reply) for reply in replies))
    if "queries" in given:
        raise MazeError("queries are for files; use Index for many queries on an array")
    return _solve_each(enumerate(chain(first, rest)), given, settings)


def _keeping(_options_in_use: object, results: Iterator[Result]) -> Iterator[Result]:
    """Yield ``results``, and meanwhile keep alive any function among the options."""
    yield from results


def _solve_each(
    sources: Iterator[tuple[int, Any]], given: dict[str, Any], settings: _native.Settings
) -> Iterator[Result]:
    while True:
        mazes, results, cells = [], [], 0
        for index, source in islice(sources, _CHUNK_MAZES):
            try:
                maze = _maze.read(source, dict(given))
            except MazeError as error:
                record = {"file": "", "index": index, "status": "error", "error": str(error)}
                results.append(Result(_native.Reply(json.dumps(record), None)))
                continue
            mazes.append((index, maze))
            cells += math.prod(maze.shape())
            if cells > _CHUNK_CELLS:
                break
        if not mazes and not results:
            return
        solved = map(Result, _native.solve_many(mazes, settings))
        if results:
            yield from sorted([*results, *solved], key=lambda result: result.index)
        else:
            yield from solved
