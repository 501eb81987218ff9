"""Keyword options, and their way to the native settings."""

import json
import operator
import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _native, _own
from ._native import MazeError

Position: TypeAlias = Sequence[int] | NDArray[np.integer[Any]]
Symbol: TypeAlias = str | float
End: TypeAlias = Position | Symbol | Hashable
PathLike: TypeAlias = str | os.PathLike[str]


class ReadOptions(TypedDict, total=False):
    """What a maze's content means."""

    start: End | None
    goal: End | Iterable[End] | None
    wall: Symbol | Sequence[Symbol] | None
    open: Symbol | Sequence[Symbol] | None
    weights: bool
    directed: bool
    format: str | None
    crop: Sequence[int] | None
    tile: int | None
    coords: Literal["row,col", "x,y"] | None
    cost: Mapping[Any, float] | str | Sequence[str] | None
    radius: float | str | None
    one_way: bool
    wrap: bool
    portal: Symbol | Sequence[Symbol] | None
    stairs: Symbol | Sequence[Symbol] | None
    keys: bool
    collect: Symbol | Sequence[Symbol] | None


class MazeOptions(ReadOptions, total=False):
    """Those, and the legal moves."""

    moves: Literal[4, 8] | None
    cut_corners: bool


class RouteOptions(MazeOptions, total=False):
    """Those, and what makes one route better than another."""

    fewest_turns: bool
    turn_cost: float | None
    facing: str | None


class SearchOptions(RouteOptions, total=False):
    """Those, and the search to run."""

    algorithm: str | _own.Search | None
    order: str | Sequence[str] | None


class SolveOptions(SearchOptions, total=False):
    """Those, and what to add to an answer."""

    closest: bool
    timings: bool


class DirectoryOptions(SolveOptions, total=False):
    """Those, and how to go through many mazes."""

    queries: PathLike | None
    prepare: Literal["auto", "always", "never"]
    jobs: int | None


def given(options: Mapping[str, object], allowed: Any) -> dict[str, Any]:
    """Return the options that say something, refusing any that the TypedDict does not list."""
    if unknown := sorted(options.keys() - allowed.__annotations__.keys()):
        known = ", ".join(allowed.__annotations__)
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}; use {known}")
    return {name: value for name, value in options.items() if value is not None}


def settings(options: Mapping[str, Any], own: Iterable[_own.Search] = ()) -> _native.Settings:
    """Check options as the command would. The functions in ``own`` join the algorithms."""
    plain = {name: _plain(name, value) for name, value in options.items()}
    queries = plain.pop("queries", None)
    named = options.get("algorithm", "auto")
    functions = dict.fromkeys([*own] if isinstance(named, str) else [*own, named])
    algorithms = [_own.algorithm(search) for search in functions]
    return _native.Settings(keywords(**plain), queries, algorithms)


def keywords(**options: Any) -> str:
    """Return options as the native side takes them."""
    flags = {name.replace("_", "-"): value for name, value in options.items()}
    return json.dumps(flags, default=lambda value: np.asarray(value).tolist())


def paths(named: PathLike | Iterable[PathLike]) -> list[PathLike]:
    """Return one path, or several, as a list."""
    return [named] if isinstance(named, str | os.PathLike) else list(named)


def position(value: Any) -> tuple[int, int]:
    """Return a pair of whole numbers as plain integers."""
    try:
        row, col = map(operator.index, value)
    except (TypeError, ValueError):
        row = col = -1
    if not (0 <= row < 2**63 and 0 <= col < 2**63):
        raise MazeError(f"{value!r} is not a position; write (row, col), counted from 0")
    return row, col


def goals(value: Any) -> list[Any]:
    """Return one goal, or several, as a list."""
    if _is_scalar(value):
        return [value]
    items = list(value)
    if not items:
        raise MazeError("there is no goal")
    is_one = all(_is_scalar(item) and not isinstance(item, str) for item in items)
    return [tuple(items)] if is_one else items


def end(value: Any) -> str:
    """Spell a start or a goal as the command line does."""
    if _is_scalar(value):
        return _symbol(value)
    *level, row, col = value if np.shape(value) == (3,) else position(value)
    return ",".join(map(str, [*level, *position((row, col))]))


def are_positions(options: Mapping[str, Any]) -> bool:
    """Return whether no start or goal among the options is a symbol."""
    ends = goals(options["goal"]) if "goal" in options else []
    return not any(map(_is_scalar, [options.get("start", ()), *ends]))


def _is_scalar(value: object) -> bool:
    return isinstance(value, str) or not isinstance(value, Iterable)


def _plain(name: str, value: Any) -> Any:
    match name:
        case "start":
            return end(value)
        case "goal":
            return [end(goal) for goal in goals(value)]
        case "cost" if isinstance(value, Mapping):
            return [f"{_symbol(symbol)}={cost}" for symbol, cost in value.items()]
        case "wall" | "open" | "portal" | "stairs" | "collect":
            return [_symbol(symbol) for symbol in ([value] if _is_scalar(value) else value)]
        case "algorithm":
            return _own.name(value)
        case "turn_cost" | "radius":
            return str(value)
    return value


def _symbol(value: object) -> str:
    return str(int(value) if isinstance(value, bool | np.bool_) else value)
