"""The jobs other than solving."""

import json
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, Literal, TypedDict, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _graph, _maze, _native, _options, _own
from ._maze import Maze, Source
from ._options import MazeOptions, RouteOptions, SearchOptions
from ._result import Result


@overload
def distances(
    maze: Maze | Source, *, flow: Literal[False] = False, **options: Unpack[MazeOptions]
) -> NDArray[np.float64]: ...
@overload
def distances(
    maze: Maze | Source, *, flow: Literal[True], **options: Unpack[MazeOptions]
) -> tuple[NDArray[np.float64], NDArray[np.int32]]: ...
def distances(
    maze: Maze | Source, *, flow: bool = False, **options: Unpack[MazeOptions]
) -> NDArray[np.float64] | tuple[NDArray[np.float64], NDArray[np.int32]]:
    """Return the cost of reaching each cell from the start, with ``inf`` where none can.

    >>> distances([[0, 0, 1, 0]], start=(0, 0)).tolist()
    [[0.0, 1.0, inf, inf]]

    With ``goal`` or ``flow``, it is the cost from each cell to the nearest goal. ``flow`` adds each
    cell's next move as a change of row and column, which is zero at a goal and where there is no
    route.

    >>> costs, steps = distances([[0, 0, 0]], goal=(0, 1), flow=True)
    >>> costs.tolist(), steps.tolist()
    ([[1.0, 0.0, 1.0]], [[[0, 1], [0, 0], [0, -1]]])
    """
    given = _options.given(options, MazeOptions)
    if not flow and "goal" not in given:
        if "start" in given:
            given["goal"] = given["start"]
        return _native.distances(_maze.read(maze, given), _options.settings(given))
    if "start" in given:
        raise TypeError("distances to a goal are from every cell, and take no start")
    # Goals that are positions need no start, so the maze need not settle its endpoints.
    ends = _options.goals(given["goal"]) if "goal" in given else []
    goals = [_options.position(end) for end in ends] if ends and all(map(np.ndim, ends)) else None
    if goals and isinstance(maze, Maze):
        del given["goal"]
    costs, steps = _native.flow(_maze.read(maze, given), goals, flow, _options.settings(given))
    if steps is None:
        return costs
    # Added to a row number, a byte would overflow.
    return costs, steps.view(np.int8).reshape(*costs.shape, 2).astype(np.int32)


def check(
    maze: Maze | Source,
    route: str | bytes | Iterable[Any] | Result | None,
    *,
    any_route: bool = False,
    notation: str | None = None,
    answer_pattern: str | None = None,
    answer_field: str | None = None,
    visits: str | None = None,
    order: str | Sequence[str] | None = None,
    **options: Unpack[RouteOptions],
) -> dict[str, Any]:
    """Grade a route as ``maze check --json`` does. ``["status"]`` is ``right`` or ``wrong``.

    ``route`` is text in any notation, a list of places, a :class:`Result`, or None to claim
    that there is no route. Only a shortest route is right, unless ``any_route`` is set. With
    ``visits``, it lists the cells that this search visits under the direction priority ``order``.

    >>> check("S.#\\n#.E", "RD")["message"]
    'it stops short at 1,1, 1 step from the goal'
    """
    given = _options.given(options, RouteOptions)
    if order is not None:
        if visits is None:
            raise TypeError("an order needs visits")
        given |= _options.given({"order": order}, SearchOptions)
    (native, nodes), settings = _maze.read_nodes(maze, given), _options.settings(given)
    if isinstance(route, Result):
        route = json.dumps(route.to_dict())
    elif route is None:
        route = "no route"
    elif not isinstance(route, str | bytes):
        route = json.dumps(list(map(_graph.name, route)) if nodes else np.asarray(route).tolist())
    answer = route.encode() if isinstance(route, str) else route
    rubric = _options.keywords(
        notation=notation,
        answer_pattern=answer_pattern,
        answer_field=answer_field,
        any_route=any_route,
        visits=visits,
    )
    return dict(json.loads(_native.check(native, answer, rubric, settings)))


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


class Recipe(TypedDict, total=False):
    """The keywords of :func:`generate`, which mean what the command's flags do."""

    algorithm: str
    shape: Literal["hex", "triangle", "polar"] | None
    levels: int
    seed: int | None
    index: int
    braid: float
    density: float | None
    unsolvable: bool
    thin: bool
    ends: Literal["usual", "random"]
    min_steps: int
    unique: bool


_Size = int | tuple[int, int] | None


@overload
def generate(size: _Size = None, *, count: None = None, **recipe: Unpack[Recipe]) -> Maze: ...
@overload
def generate(size: _Size = None, *, count: int, **recipe: Unpack[Recipe]) -> list[Maze]: ...
def generate(
    size: _Size = None, *, count: int | None = None, **recipe: Unpack[Recipe]
) -> Maze | list[Maze]:
    """Make the maze that ``maze generate`` makes or, with ``count``, a list of them.

    A maze's ``seed`` holds the seed, given or chosen. ``size`` counts rooms, so a block maze has
    ``2 * size + 1`` cells each way.

    >>> generate((12, 20), seed=7).shape
    (25, 41)
    """
    if isinstance(size, str):
        raise TypeError(f"a size is a number or (rows, cols), not the text {size!r}")
    design = _options.given(recipe, Recipe)
    numbers = [count or 0, *(design.get(name, 0) for name in ("seed", "index", "min_steps"))]
    if not all(0 <= number < 2**64 for number in numbers):
        raise _native.MazeError(
            "a seed and an index, like count and min_steps, are whole numbers from 0 to 2**64 - 1"
        )
    unique, many = design.pop("unique", False), 1 if count is None else count
    natives, chosen = _native.generate(_options.keywords(size=size, **design), many, unique)
    mazes = [Maze._of(native) for native in natives]
    for maze in mazes:
        maze.seed = chosen
    return mazes[0] if count is None else mazes
