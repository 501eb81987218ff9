"""Time mazekit beside other Python solvers on the same arrays, and print ratios as Markdown.

Each clock runs from a uint8 array in which 1 is a wall to a path, so it covers whatever
conversion a library needs. Every length is checked against the others.
"""

import time
from collections.abc import Callable
from typing import Any

import mazekit
import networkx
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from skimage.graph import MCP

Walls = NDArray[np.uint8]
Cell = tuple[int, int]
Solver = Callable[[Walls, Cell, Cell], Any]

MAZES: dict[str, dict[str, Any]] = {
    "backtracker": {"size": 1000},
    "kruskal, braided": {"size": 1000, "algorithm": "kruskal", "braid": 0.5},
    "caves": {"size": 2001, "algorithm": "caves"},
    "obstacles": {"size": 2001, "algorithm": "obstacles"},
}


def with_mazekit(walls: Walls, start: Cell, goal: Cell) -> Any:
    return mazekit.solve(walls, start=start, goal=goal, wall=1).path


def with_pyastar2d(walls: Walls, start: Cell, goal: Cell) -> Any:
    weights = np.where(walls, np.float32(np.inf), np.float32(1))
    return pyastar2d.astar_path(weights, start, goal, allow_diagonal=False)


def with_scikit_image(walls: Walls, start: Cell, goal: Cell) -> Any:
    search = MCP(np.where(walls, -1.0, 1.0), fully_connected=False)
    search.find_costs([start], [goal])
    return search.traceback(goal)


def with_networkx(walls: Walls, start: Cell, goal: Cell) -> Any:
    free, numbers = walls == 0, np.arange(walls.size).reshape(walls.shape)
    graph = networkx.Graph()
    for near, far in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        joined = free[near] & free[far]
        ends = numbers[near][joined].tolist(), numbers[far][joined].tolist()
        graph.add_edges_from(zip(*ends, strict=True))
    return networkx.shortest_path(graph, int(numbers[start]), int(numbers[goal]))


def best_of(runs: int, solver: Solver, walls: Any, start: Cell, goal: Cell) -> tuple[float, int]:
    """Return the seconds of the fastest run, and the cells in its path."""

    def once() -> tuple[float, int]:
        began = time.perf_counter()
        path = solver(walls, start, goal)
        return time.perf_counter() - began, len(path)

    return min(once() for _ in range(runs))


def weighted() -> None:
    print("\n| Weights | mazekit ms | pyastar2d |\n|---|--:|--:|")
    random, wave = np.random.default_rng(1), np.sin(np.arange(2000) / 40)
    height = (np.outer(wave, wave) + 1) / 2
    for name, costs in {
        "noise of 1 to 9": random.integers(1, 10, (2000, 2000)),
        "terrain of four classes": np.array([1, 2, 5, 9, 9])[(height * 4).astype(int)],
        "smooth fractions": 1 + 9 * height,
        "noise, 11 x 11": random.integers(1, 10, (11, 11)),
    }.items():
        weights, runs = costs.astype(np.float32), 5 if len(costs) > 11 else 5000
        problem = weights, (0, 0), (len(costs) - 1, len(costs) - 1)

        def ours(weights: Any, start: Cell, goal: Cell) -> Any:
            return mazekit.solve(weights, start=start, goal=goal, weights=True).path

        paths = [solver(*problem) for solver in (ours, pyastar2d.astar_path)]
        own_cost, their_cost = (weights[tuple(path[1:].T)].sum(dtype=float) for path in paths)
        if own_cost > their_cost + 1e-3:
            raise SystemExit(f"our route costs {own_cost}, and theirs {their_cost}")
        own, theirs = (
            best_of(runs, solver, *problem)[0] for solver in (ours, pyastar2d.astar_path)
        )
        print(f"| {name} | {own * 1e3:.3g} | {theirs / own:.1f}x |")


def main() -> None:
    print("| Maze, 2001 x 2001 | mazekit ms | pyastar2d | scikit-image | networkx |")
    print("|---|--:|--:|--:|--:|")
    for name, recipe in MAZES.items():
        maze = mazekit.generate(seed=1, **recipe)
        assert maze.start is not None
        problem = maze.walls().astype(np.uint8), maze.start, maze.goals[0]
        ours, length = best_of(5, with_mazekit, *problem)
        ratios = []
        for runs, solver in ((5, with_pyastar2d), (2, with_scikit_image), (1, with_networkx)):
            theirs, their_length = best_of(runs, solver, *problem)
            if their_length != length:
                raise SystemExit(f"{solver.__name__} found {their_length} cells, not {length}")
            ratios.append(f"{theirs / ours:.0f}x")
        print(f"| {name} | {ours * 1e3:.1f} | {' | '.join(ratios)} |")
    weighted()


if __name__ == "__main__":
    main()
