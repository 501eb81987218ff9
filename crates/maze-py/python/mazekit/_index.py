"""Many queries on one maze."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _maze, _native, _options
from ._maze import Maze, Source
from ._native import MazeError
from ._options import MazeOptions, Position
from ._result import Result


class Index:
    """A maze that is prepared once, so that each query on it is far faster. Threads may share it.

    >>> index = Index([[0, 0, 0], [0, 1, 0]])
    >>> index.costs([(1, 0), (0, 1)], (1, 2)).tolist()
    [4.0, 2.0]
    """

    def __init__(self, maze: Maze | Source, **options: Unpack[MazeOptions]) -> None:
        given = _options.given(options, MazeOptions)
        self.__setstate__((_maze.read(maze, given), given))

    def solve(self, start: Position, goal: Position | Sequence[Position]) -> Result:
        """Find a shortest route to a goal, or to the nearest of several."""
        goals = [_options.position(each) for each in _options.goals(goal)]
        return Result(self._inner.solve(_options.position(start), goals))

    def solve_many(
        self, starts: ArrayLike, goals: ArrayLike, *, jobs: int | None = None
    ) -> list[Result]:
        """Solve each start with its goal, in parallel. A bad query has the status ``error``.

        Each of ``starts`` and ``goals`` has the shape ``(n, 2)``, or is one position for all.
        """
        return [Result(answer) for answer in self._inner.solve_many(_pairs(starts, goals), jobs)]

    def costs(
        self, starts: ArrayLike, goals: ArrayLike, *, jobs: int | None = None
    ) -> NDArray[np.float64]:
        """Return just the costs of those queries: ``inf`` with no route. A bad query raises."""
        return self._inner.costs(_pairs(starts, goals), jobs)

    def __getstate__(self) -> tuple[_native.Maze, dict[str, Any]]:
        return self._state

    def __setstate__(self, state: tuple[_native.Maze, dict[str, Any]]) -> None:
        self._state = state
        self._inner = _native.Index(state[0], _options.settings(state[1]))


def _pairs(starts: ArrayLike, goals: ArrayLike) -> NDArray[np.uintp]:
    ends = [np.atleast_2d(positions) for positions in (starts, goals)]
    if any(positions.size == 0 for positions in ends):
        return np.empty((0, 4), np.uintp)
    for positions in ends:
        if positions.shape[1:] != (2,) or positions.dtype.kind not in "iu" or positions.min() < 0:
            raise MazeError("positions are whole numbers from 0, in an array of shape (n, 2)")
    counts = [len(positions) for positions in ends]
    if counts[0] != counts[1] and 1 not in counts:
        raise MazeError(f"there are {counts[0]} starts but {counts[1]} goals")
    return np.ascontiguousarray(np.hstack(np.broadcast_arrays(*ends)), np.uintp)
