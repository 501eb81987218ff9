"""The answer type."""

import json
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native, _notebook
from ._maze import MOST_DRAWN, Maze

Status = Literal["solved", "unreachable", "gave_up", "error", "skipped"]
_Nodes = Mapping[str, Hashable]


class Event(NamedTuple):
    """One thing that a search did."""

    event: str
    """``advance``, ``backtrack``, ``enqueue``, ``expand``, ``walk`` or ``fill``."""
    at: Any
    """The cell or the node."""
    priority: float | None
    """The key of a cell that joins a priority queue."""


class Result:
    """The answer for one maze or query. It is true if a route was found.

    Its attributes are the fields of ``maze solve --json``, and None where they do not apply.
    """

    events: Sequence[Event]
    """The events of the search, if it was run with ``trace=True``."""

    _path: NDArray[Any] | None = None

    def __init__(
        self, native: _native.Reply, events: Sequence[Event] = (), nodes: _Nodes | None = None
    ) -> None:
        self._inner, self.events, self._nodes = native, events, nodes

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict(path=False)

    def _place(self, place: list[int] | str | None) -> Any:
        if isinstance(place, str):
            return self._nodes[place] if self._nodes else place
        return place and tuple(place)

    def to_dict(self, *, path: bool = True) -> dict[str, Any]:
        """Return the record that ``maze solve --json`` prints, or without its routes."""
        record: dict[str, Any] = json.loads(self._inner.json(path))
        return record

    @property
    def status(self) -> Status:
        """What became of it. Only a run over many mazes or queries gives errors and skips."""
        status: Status = self._fields["status"]
        return status

    @property
    def steps(self) -> int | None:
        """The number of moves."""
        return self._fields.get("steps")

    @property
    def cost(self) -> float | None:
        """The cost in straight steps, with diagonals, weights and turn costs."""
        return self._fields.get("cost")

    @property
    def turns(self) -> int | None:
        """The number of changes of direction."""
        return self._fields.get("turns")

    @property
    def path(self) -> NDArray[Any] | None:
        """Every place of the route: ``steps + 1`` rows of coordinates, or as many nodes."""
        # The lock of cached_property takes longer than a small maze.
        if self._path is None:
            self._path = self._inner.path(False)
        if self._path is None and self:
            path = [self._place(place) for place in self.to_dict()["path"]]
            is_numeric = "rows" in self._fields or all(isinstance(node, int) for node in path)
            self._path = np.array(path) if is_numeric else np.fromiter(path, object)
        return self._path

    @property
    def moves(self) -> list[str] | None:
        """The direction of each step of the route, such as ``"right"`` or ``"down-left"``."""
        return self._inner.moves()

    @cached_property
    def closest(self) -> NDArray[np.int64] | None:
        """With ``closest=True`` and no route, the path to the reachable cell nearest a goal."""
        return self._inner.path(True)

    @property
    def metres(self) -> dict[str, Any] | None:
        """On a ROS map, the route's ``length`` and its ``path`` of x and y in the map's frame."""
        return self.to_dict().get("metres")

    @property
    def start(self) -> Any:
        """The first cell."""
        return self._place(self._fields.get("start"))

    @property
    def goal(self) -> Any:
        """The goal that was reached or, without a route, the only goal."""
        return self._place(self._fields.get("goal"))

    @property
    def algorithm(self) -> str | None:
        """The search that ran."""
        return self._fields.get("algorithm")

    @property
    def shortest(self) -> bool | None:
        """Whether that search guarantees a shortest route."""
        return self._fields.get("shortest")

    @property
    def assumed(self) -> list[str]:
        """Each thing that the maze did not state, in words."""
        return list(self._fields.get("assumed", ()))

    @property
    def error(self) -> str | None:
        """What is wrong, if the status is ``error``."""
        return self._fields.get("error")

    @property
    def file(self) -> str | None:
        """The path that :func:`solve_all` found it at."""
        return self._fields["file"] or None

    @property
    def index(self) -> int:
        """Which of the file's mazes or queries it is, from 0."""
        return int(self._fields["index"])

    @property
    def maze(self) -> Maze | None:
        """The maze, with the endpoints that were asked."""
        native = self._inner.maze()
        return Maze._of(native) if native else None

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __eq__(self, other: object) -> bool:
        """Compare the records."""
        return self.to_dict() == other.to_dict() if isinstance(other, Result) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, (self._inner, self.events, self._nodes)

    def __str__(self) -> str:
        """Draw the route in characters, unless the maze is large."""
        sides = (self._fields.get(side, 0) for side in ("rows", "cols"))
        drawing = self._inner.text() if max(sides) <= MOST_DRAWN else None
        return f"{drawing or ''}{self!r}"

    def __repr__(self) -> str:
        shown = ("file", "steps", "start", "goal", "error")
        facts = (
            f", {name}={value!r}" for name in shown if (value := getattr(self, name)) is not None
        )
        return f"<Result {self.status}{''.join(facts)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return _notebook.bundle(self._inner.preview())
