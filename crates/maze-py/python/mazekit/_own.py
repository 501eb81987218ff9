"""A plain function as an algorithm."""

import weakref
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from . import _native

Cell: TypeAlias = Any
"""``(row, col)``, ``(level, row, col)``, or the name of a node."""
Neighbours: TypeAlias = Callable[[Cell], dict[Cell, float]]
Search: TypeAlias = Callable[[Cell, list[Cell], Neighbours], Iterable[Cell] | None]
"""A function of the start, the goals and ``neighbours`` that returns a route's cells, or None."""

# The native side keeps each algorithm for good, so there is one for a function, and it is weak.
_KNOWN: weakref.WeakKeyDictionary[Search, _native.Algorithm] = weakref.WeakKeyDictionary()


def name(search: str | Search) -> str:
    """Return the name that a built-in algorithm or a function goes by."""
    return search if isinstance(search, str) else getattr(search, "__name__", "own")


def algorithm(search: Search) -> _native.Algorithm:
    """Return the algorithm that calls ``search``, which the caller must keep alive."""
    if search not in _KNOWN:
        held = weakref.ref(search)

        def run(start: Cell, goals: list[Cell], neighbours: Neighbours) -> list[Cell] | None:
            function = held()
            route = function(start, goals, lambda at: neighbours(_cell(at))) if function else None
            return None if route is None else [_cell(at) for at in route]

        about = (search.__doc__ or "").strip().partition("\n")[0]
        _KNOWN[search] = _native.Algorithm(name(search), about, run)
    return _KNOWN[search]


def _cell(at: Cell) -> Cell:
    return at if isinstance(at, str) else tuple(at)
