"""The jobs other than solving."""

import json
from decimal import Decimal
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _maze, _native, _options, _own
from ._maze import Maze, Source
from ._options import MazeOptions, RouteOptions, SearchOptions
from ._result import Result


def distances(maze: Maze | Source, **options: Unpack[MazeOptions]) -> NDArray[np.float64]:
    """Return the cost of reaching each cell from the start, with ``inf`` where none can.

    >>> distances([[0, 0, 1, 0]], start=(0, 0)).tolist()
    [[0.0, 1.0, inf, inf]]
    """
    given = _options.given(options, MazeOptions)
    if "goal" in given:
        raise TypeError("distances run from the start, and take no goal")
    if "start" in given:
        given["goal"] = given["start"]
    return _native.distances(_maze.read(maze, given), _options.settings(given))


def check(
    maze: Maze | Source,
    route: str | bytes | ArrayLike | Result | None,
    *,
    any_route: bool = False,
    notation: str | None = None,
    **options: Unpack[RouteOptions],
) -> dict[str, Any]:
    """Grade a route as ``maze check --json`` does. ``["status"]`` is ``right`` or ``wrong``.

    ``route`` is text in any notation, ``(row, col)`` pairs, a :class:`Result`, or None to claim
    that there is no route. Only a shortest route is right, unless ``any_route`` is set.

    >>> check("S.#\\n#.E", "RD")["message"]
    'it stops short at 1,1, 1 step from the goal'
    """
    given = _options.given(options, RouteOptions)
    if isinstance(route, Result):
        route = json.dumps(route.to_dict())
    elif route is None:
        route = "no route"
    elif not isinstance(route, str | bytes):
        route = json.dumps(np.asarray(route).tolist())
    answer = route.encode() if isinstance(route, str) else route
    native, settings = _maze.read(maze, given), _options.settings(given)
    return dict(json.loads(_native.check(native, answer, notation, any_route, settings)))


def compare(
    maze: Maze | Source,
    *own: _own.Search,
    all_orders: bool = False,
    **options: Unpack[SearchOptions],
) -> list[dict[str, Any]]:
    """Run every applicable algorithm, and return the records of ``maze compare --json``.

    Your ``own`` functions run after the built-in ones.
    """
    given = _options.given(options, SearchOptions)
    native, settings = _maze.read(maze, given), _options.settings(given, own)
    return list(json.loads(_native.compare(native, all_orders, settings)))


def stats(
    maze: Maze | Source, *, symmetry: bool = False, **options: Unpack[MazeOptions]
) -> dict[str, Any]:
    """Describe a maze as a graph, with the fields of ``maze stats --json``.

    ``shortest_routes`` is an exact integer. With ``symmetry``, a maze's rotations and reflections
    share its ``fingerprint``.

    >>> stats("S..\\n.#.\\n..E")["shortest_routes"]
    2
    """
    given = _options.given(options, MazeOptions)
    native, settings = _maze.read(maze, given), _options.settings(given)
    figures = dict(json.loads(_native.stats(native, symmetry, settings)))
    if "shortest_routes" in figures:
        # By way of Decimal, which has no limit on the digits that it reads.
        figures["shortest_routes"] = int(Decimal(figures["shortest_routes"]))
    return figures


def generate(
    size: int | tuple[int, int] | None = None,
    *,
    algorithm: str = "backtracker",
    seed: int | None = None,
    index: int = 0,
    braid: float = 0.0,
    density: float | None = None,
    unsolvable: bool = False,
    thin: bool = False,
) -> Maze:
    """Make the maze that ``maze generate`` makes. Its ``seed`` holds the seed, given or chosen.

    ``size`` counts rooms, so a block maze has ``2 * size + 1`` cells each way.

    >>> generate((12, 20), seed=7).shape
    (25, 41)
    """
    if isinstance(size, str):
        raise TypeError(f"a size is a number or (rows, cols), not the text {size!r}")
    sides = size if size is None or np.ndim(size) else (size, size)
    if sides is not None and np.min(sides) < 0:
        raise _native.MazeError(f"a size is above 0, not {size}")
    if not all(0 <= number < 2**64 for number in (seed or 0, index)):
        raise _native.MazeError("a seed and an index are whole numbers from 0 to 2**64 - 1")
    order = {"algorithm": algorithm, "size": sides, "seed": seed, "index": index, "braid": braid}
    native, chosen = _native.generate(
        order | {"density": density, "unsolvable": unsolvable, "thin": thin}
    )
    maze = Maze._of(native)
    maze.seed = chosen
    return maze
