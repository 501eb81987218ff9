"""Pictures and replays."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Unpack

from . import _maze, _native, _options, _own, _reading
from ._maze import Maze, Source
from ._options import PathLike, SearchOptions


def render(
    maze: Maze | Source,
    path: PathLike | None = None,
    *,
    to: Literal["png", "svg", "gif", "html", "txt", "dot"] | None = None,
    show: Literal["maze", "route", "search", "heat"] | None = None,
    step: int | None = None,
    race: Sequence[str | _own.Search] = (),
    seconds: float | None = None,
    cell_size: int | None = None,
    closest: bool = False,
    dark: bool = False,
    redraw: bool = False,
    **options: Unpack[SearchOptions],
) -> bytes:
    """Return what ``maze render`` draws, and write it to ``path`` if there is one.

    The kind of file is ``to``, or else the extension of ``path``, or else PNG.

    >>> print(render("#####\\n#S.E#\\n#####", to="txt").decode().splitlines()[1])
    ██S → G ██
    """
    given = _options.given(options, SearchOptions)
    racers = race.split(",") if isinstance(race, str) else race
    own = [racer for racer in racers if callable(racer)]
    native = _maze.read(maze, given)
    settings = _options.settings(given, own)
    source = maze._source if isinstance(maze, Maze) else _reading.of(maze, given, copy=False)
    content = source if isinstance(source, _reading.Content) else None
    origin = content.path if content else None
    if origin and path and os.path.exists(path) and os.path.samefile(origin, path):
        raise _native.MazeError(f"{origin} is the maze, so it is not replaced")
    picture = _options.keywords(
        to=to or (Path(path).suffix[1:] if path else "png"),
        show=show,
        closest=closest,
        step=step,
        race=[_own.name(racer) for racer in racers],
        seconds=seconds,
        cell_size=cell_size,
        dark=dark,
        redraw=redraw,
    )
    title, original = (
        os.path.basename(origin or "Maze"),
        (content.data, origin) if content else None,
    )
    return _native.render(native, picture, title, original, path, settings)
