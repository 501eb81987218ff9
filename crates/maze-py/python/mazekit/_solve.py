"""Solving one maze, or directories of them."""

from collections.abc import Iterable, Iterator
from typing import Unpack

from . import _maze, _native, _options
from ._maze import Maze, Source
from ._options import DirectoryOptions, PathLike, SolveOptions
from ._result import Event, Result


def solve(maze: Maze | Source, *, trace: bool = False, **options: Unpack[SolveOptions]) -> Result:
    """Find a route: by default a shortest one, with four moves, as fast as possible.

    ``maze`` is a :class:`Maze`, or anything that one can be made from. ``start`` and ``goal`` are
    positions or the symbols that mark them, and ``goal`` may be several. No route is an answer;
    bad input raises :class:`MazeError`. ``trace=True`` keeps the search's events.

    >>> solve("S.#\\n#.E").path.tolist()
    [[0, 0], [0, 1], [1, 1], [1, 2]]
    """
    given = _options.given(options, SolveOptions)
    settings = _options.settings({**given, "trace": trace})
    answer, events = _native.solve(_maze.read(maze, given), settings)
    return Result(answer, [Event(*event) for event in events])


def solve_all(
    paths: PathLike | Iterable[PathLike], **options: Unpack[DirectoryOptions]
) -> Iterator[Result]:
    """Solve files and directories in parallel, and yield the results in sorted path order.

    A bad file is a result with the status ``error``, and stops nothing. Memory stays bounded, and
    the work ends when the iterator is dropped.
    """
    settings = _options.settings(_options.given(options, DirectoryOptions))
    return (Result(answer) for answer in _native.Answers(_options.paths(paths), settings))
