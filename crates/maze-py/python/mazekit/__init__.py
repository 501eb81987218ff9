"""Read any maze, solve it fast, and get the same answer every time.

>>> import mazekit
>>> mazekit.solve([[0, 0, 1], [1, 0, 0]], start=(0, 0), goal=(1, 2)).steps
3

Options, defaults and answers are those of the ``maze`` command, with ``_`` for ``-``. Positions
are ``(row, col)``, counted from 0 at the top left.
"""

from ._index import Index
from ._jobs import check, compare, distances, generate, stats
from ._maze import Maze, load
from ._native import VERSION, MazeError
from ._render import render
from ._result import Event, Result
from ._solve import solve, solve_all

__version__ = VERSION
__all__ = [
    "Event",
    "Index",
    "Maze",
    "MazeError",
    "Result",
    "check",
    "compare",
    "distances",
    "generate",
    "load",
    "render",
    "solve",
    "solve_all",
    "stats",
]
