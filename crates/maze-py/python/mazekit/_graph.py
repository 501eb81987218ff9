"""Graphs from networkx, and from arrays of edges. The native side knows a node as ``str(node)``."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _options
from ._native import MazeError

_COSTS = ("weight", "cost", "distance", "length", "len")


@dataclass(frozen=True)
class Graph:
    """The nodes by name, and the edges by the numbers of their ends."""

    nodes: dict[str, Hashable]
    ends: NDArray[np.uint32]
    weights: NDArray[np.float64]
    is_directed: bool
    centres: Sequence[tuple[float, float]] = ()

    def read(self, options: Mapping[str, Any]) -> _native.Maze:
        if options.get("directed") and not self.is_directed:
            raise MazeError("the graph is not directed")
        settings = _options.settings({**options, **ends(self.nodes, options)})
        edges = self.ends, self.weights, self.centres, self.is_directed
        return _native.Maze.from_edges(list(self.nodes), *edges, settings)


def of(source: Any, options: Mapping[str, Any]) -> Graph | None:
    """Take a networkx graph, or rows of two nodes and perhaps a weight if ``options`` say so."""
    if hasattr(source, "is_directed"):
        return _of_networkx(source)
    is_directed = bool(options.get("directed"))
    if not is_directed and options.get("format") != "edges":
        return None
    if not isinstance(source, np.ndarray) or source.dtype.kind not in "iuf":
        return _of_rows(source, is_directed, ())
    if source.ndim != 2 or source.shape[1] not in (2, 3):
        raise MazeError(f"edges have the shape (n, 2) or (n, 3), not {source.shape}")
    nodes, numbers = np.unique(source[:, :2], return_inverse=True)
    if not (np.isfinite(nodes).all() and (nodes == nodes.astype(np.int64)).all()):
        raise MazeError("the first two columns of edges are whole numbers")
    weights = source[:, 2] if source.shape[1] == 3 else np.ones(len(source))
    return _graph(nodes.astype(np.int64).tolist(), numbers, weights, is_directed)


def ends(names: Mapping[str, object], options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the start and the goals of ``options`` as names."""
    named: dict[str, Any] = {"start": name(options["start"])} if "start" in options else {}
    if "goal" in options:
        goal = options["goal"]
        is_many = isinstance(goal, list | set | np.ndarray) or (
            isinstance(goal, tuple) and name(goal) not in names
        )
        named["goal"] = [name(each) for each in (goal if is_many else [goal])]
    return named


def name(node: object) -> str:
    """Return what the native side calls ``node``."""
    return str(node.item() if isinstance(node, np.generic) else node)


def _of_networkx(source: Any) -> Graph:
    keys = {key for *_, data in source.edges(data=True) for key in data}
    cost = next((key for key in _COSTS if key in keys), "weight")
    graph = _of_rows(source.edges(data=cost, default=1), source.is_directed(), source.nodes)
    places = [place for _, place in source.nodes(data="pos")]
    is_placed = all(np.shape(place) == (2,) for place in places)
    # A plot counts upward.
    return replace(graph, centres=[(x, -y) for x, y in places]) if is_placed else graph


def _of_rows(rows: Iterable[Any], is_directed: bool, nodes: Iterable[Hashable]) -> Graph:
    numbers = {node: number for number, node in enumerate(nodes)}
    pairs, weights = [], []
    for row in rows:
        if isinstance(row, str) or len(row) not in (2, 3):
            raise MazeError(f"an edge is two nodes and perhaps a weight, not {row!r}")
        pairs += [numbers.setdefault(row[0], len(numbers))]
        pairs += [numbers.setdefault(row[1], len(numbers))]
        weights.append(row[2] if len(row) == 3 else 1)
    return _graph(list(numbers), pairs, weights, is_directed)


def _graph(nodes: list[Hashable], pairs: Any, weights: Any, is_directed: bool) -> Graph:
    named = {name(node): node for node in nodes}
    if len(named) < len(nodes):
        raise MazeError("two nodes print alike, so they would share a name")
    try:
        costs = np.array(weights, np.float64)
    except (TypeError, ValueError) as error:
        raise MazeError(f"a weight is not a number: {error}") from None
    return Graph(named, np.array(pairs, np.uint32, order="C").reshape(-1), costs, is_directed)
