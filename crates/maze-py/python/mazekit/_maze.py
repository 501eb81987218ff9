"""The maze type."""

import errno
import os
from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Any, Self, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _graph, _native, _notebook, _options, _reading
from ._options import MazeOptions, PathLike, ReadOptions

MOST_DRAWN = 200


class Maze:
    """A grid with its start and goals. It never changes.

    ``source`` is a NumPy array of any numeric or boolean type and layout, nested lists, a maze's
    text, the bytes of a file, a networkx graph or, with ``format="edges"``, rows of edges. As in a
    file, 0 is open and 1 is a wall unless the maze shows otherwise or ``open=`` and ``wall=`` say
    so. Use :func:`load` for a file.

    >>> maze = Maze("S.#\\n#.E")
    >>> maze.shape, maze.start, maze.goals
    ((2, 3), (0, 0), [(1, 2)])
    """

    _inner: _native.Maze
    _source: _reading.Content | _reading.Numbers | _graph.Graph | None = None
    _given: Mapping[str, Any] = {}

    seed: int | None = None
    """The seed that :func:`generate` made it from."""

    def __init__(self, source: "Source", **options: Unpack[MazeOptions]) -> None:
        self._given = _options.given(options, MazeOptions)
        self._source = _reading.of(source, self._given, copy=True)
        self._inner = self._source.read(self._given)

    @classmethod
    def _of(cls, native: _native.Maze) -> Self:
        maze = cls.__new__(cls)
        maze._inner = native
        return maze

    @property
    def shape(self) -> tuple[int, ...]:
        """The levels if there are several, the rows and the columns; or the number of nodes."""
        return tuple(self._inner.shape())

    @cached_property
    def nodes(self) -> Mapping[str, Hashable]:
        """The nodes of a graph by their names, in the order of :func:`distances`."""
        if isinstance(self._source, _graph.Graph):
            return self._source.nodes
        return {name: name for name in self._inner.names()}

    @property
    def format(self) -> str:
        """The format that it was read as."""
        return self._inner.format()

    @property
    def start(self) -> Any:
        """The start, or None if the maze does not settle its endpoints."""
        endpoints = self._inner.endpoints()
        return self.nodes.get(endpoints[0], endpoints[0]) if endpoints else None

    @property
    def goals(self) -> list[Any]:
        """The goals, of which any one will do."""
        endpoints = self._inner.endpoints()
        return [self.nodes.get(goal, goal) for goal in endpoints[1]] if endpoints else []

    @property
    def assumed(self) -> list[str]:
        """Each thing that the maze did not state, in words."""
        return self._inner.assumed()

    @property
    def thin(self) -> bool:
        """Whether its walls stand between cells, instead of filling them."""
        return self._inner.is_thin()

    def walls(self, direction: str | None = None) -> NDArray[np.bool_]:
        """Return which cells are blocked or, given a direction, from which a move is.

        Thin walls stand between cells, so such a maze needs the direction.
        """
        if direction is None and self.thin:
            raise _native.MazeError("its walls are thin; ask for walls('right') and walls('down')")
        return self._inner.walls(direction)

    def to_bytes(self, format: str = "json") -> bytes:
        """Return the maze as a file. Raises MazeError if the format would change it."""
        content, changes = self._inner.write(format)
        if changes:
            raise _native.MazeError(f"as {format}, {'; '.join(changes)}; save() accepts that")
        return content

    def save(self, path: PathLike, *, format: str | None = None, force: bool = False) -> list[str]:
        """Write the maze as ``maze convert`` would, and return what the format could not hold.

        The extension picks the format. An existing file is replaced only with ``force``.
        """
        if not force and os.path.lexists(path):
            raise FileExistsError(
                errno.EEXIST, "it exists; force=True replaces it", os.fspath(path)
            )
        return self._inner.save(path, format, force)

    def __eq__(self, other: object) -> bool:
        """Compare the walls, the weights and the endpoints."""
        return self._inner.equals(other._inner) if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.shape, self.start))

    def __str__(self) -> str:
        """Draw the maze in characters, unless it is large."""
        return (self._inner.text() if max(self.shape) <= MOST_DRAWN else None) or repr(self)

    def __repr__(self) -> str:
        size = "x".join(map(str, self.shape))
        return f"<Maze {size} {self.format}, start={self.start}, goals={self.goals}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return _notebook.bundle(self._inner.preview())

    def _with(self, options: Mapping[str, Any]) -> _native.Maze:
        """Return the maze as it reads with more options."""
        reading = {name: options[name] for name in ReadOptions.__annotations__ if name in options}
        if not reading:
            return self._inner
        is_moved = reading.keys() == {"start", "goal"}
        if self._source and not (is_moved and (self.nodes or _options.are_positions(reading))):
            return self._source.read({**self._given, **reading})
        if reading.keys() - {"start", "goal"}:
            raise _native.MazeError("this maze is already read; only start and goal can change")
        own = self._inner.endpoints()
        ends = dict(zip(("start", "goal"), own, strict=True)) | reading if own else reading
        if len(ends) < 2:
            raise _native.MazeError("this maze has no endpoints; give both start and goal")
        goals = [_options.end(goal) for goal in _options.goals(ends["goal"])]
        return self._inner.between(_options.end(ends["start"]), goals)


Source: TypeAlias = ArrayLike | str | bytes | os.PathLike[str]


def load(path: PathLike, *, index: int | None = None, **options: Unpack[MazeOptions]) -> Maze:
    """Read a maze from a file in any format, heeding a ``maze.toml`` beside or above it.

    ``index`` picks one of a file's several mazes or queries, from 0.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"load takes a path; use Maze(...) for this {type(path).__name__}")
    content, given = _reading.of_file(path, index), _options.given(options, MazeOptions)
    maze = Maze._of(content.read(given))
    maze._source, maze._given = content, given
    return maze


def read(source: Maze | Source, options: dict[str, Any]) -> _native.Maze:
    """Return the native maze that a job is to work on."""
    return read_nodes(source, options)[0]


def read_nodes(
    source: Maze | Source, options: dict[str, Any]
) -> tuple[_native.Maze, Mapping[str, Hashable]]:
    """Return it with its nodes, if it has any. The ends in ``options`` then become their names."""
    found = source if isinstance(source, Maze) else _reading.of(source, options, copy=False)
    nodes = found.nodes if isinstance(found, Maze | _graph.Graph) else {}
    if nodes:
        options |= _graph.ends(nodes, options)
    if isinstance(found, Maze):
        return found._with(options), nodes
    describing = {name: options[name] for name in MazeOptions.__annotations__ if name in options}
    return found.read(describing), nodes
