import pickle

import mazekit
import networkx as nx
import numpy as np
import pytest


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiDiGraph])
def test_costs_are_those_of_networkx(kind):
    edges = np.random.default_rng(0).integers([0, 0, 1], [30, 30, 9], (70, 3))
    graph = kind()
    graph.add_weighted_edges_from(edges.tolist())
    start = edges[0, 0]
    costs = nx.single_source_dijkstra_path_length(graph, start)
    for goal in graph:
        result = mazekit.solve(graph, start=start, goal=goal)
        assert result.cost == costs.get(goal)
        if kind is nx.MultiDiGraph:
            assert mazekit.solve(edges, directed=True, start=start, goal=goal).cost == result.cost
        if result:
            assert nx.path_weight(graph, result.path.tolist(), "weight") == result.cost
            assert mazekit.check(graph, result.path, start=start, goal=goal)["status"] == "right"


def test_nodes_come_back_as_they_went_in():
    graph = nx.path_graph([("a", -1), 7, "x, y", (0, 1)])
    maze = mazekit.Maze(graph, start=("a", -1), goal=(0, 1))
    result = pickle.loads(pickle.dumps(mazekit.solve(maze, trace=True)))
    assert result.path.tolist() == list(graph)
    assert (result.start, result.goal, result.events[0].at) == (("a", -1), (0, 1), ("a", -1))
    assert mazekit.solve(maze, goal=[7, "x, y"]).steps == 1
    assert mazekit.distances(maze).tolist() == [0, 1, 2, 3]
    assert mazekit.stats(maze)["bipartite"]
    assert b"x, y" in mazekit.render(maze, to="dot")
    assert "Maze 4 " in str(maze)


def test_a_function_runs_on_a_graph():
    def first(start, goals, neighbours):
        route = [start]
        while route[-1] not in goals:
            route += [next(iter(neighbours(route[-1])))]
        return route

    edges = [("a", "b", 5), ("a", "c", 1), ("b", "c", 1)]
    trials = mazekit.compare(edges, first, directed=True, start="a", goal="c")
    assert (trials[-1]["algorithm"], trials[-1]["excess"]) == ("first", 5)


def test_levels_and_rules():
    maze = mazekit.Maze("#####\n#S.H#\n#####\n\n#####\n#E.H#\n#####\n", stairs="H")
    assert maze.shape == mazekit.distances(maze).shape == (2, 3, 5)
    assert mazekit.solve(maze).path[2:4].tolist() == [[0, 1, 3], [1, 1, 3]]
    assert mazekit.solve(maze, start=(1, 1, 3), goal=(1, 1, 2)).steps == 1
    assert pickle.loads(pickle.dumps(maze)) == maze
    assert mazekit.solve("S#E\n.#.", wrap=True).moves == ["left"]


@pytest.mark.parametrize(
    ("edges", "cause"),
    [
        (np.zeros((2, 4)), "shape"),
        (np.array([[0.5, 1]]), "whole numbers"),
        ([(0, 1, -1)], "from 0 to"),
        ([(0, 1, "far")], "not a number"),
        ([(1, "1")], "print alike"),
        ([(0, 2)], "no node"),
    ],
)
def test_bad_edges(edges, cause):
    with pytest.raises(mazekit.MazeError, match=cause):
        mazekit.solve(edges, format="edges", start=0, goal=1)


def test_lengths_and_positions_are_heeded():
    graph = nx.MultiDiGraph([(1, 2, {"length": 50}), (1, 3, {"length": 1}), (3, 2, {"length": 1})])
    nx.set_node_attributes(graph, nx.circular_layout(graph), "pos")
    assert mazekit.solve(graph, start=1, goal=2).path.tolist() == [1, 3, 2]
    assert mazekit.render(graph, start=1, goal=2).startswith(b"\x89PNG")


def test_shapes_are_generated():
    maze = mazekit.generate(3, shape="hex", levels=2, seed=1)
    assert maze.shape == (2, 3, 3)
    assert mazekit.stats(maze)["perfect"]
    assert mazekit.solve(maze)._repr_mimebundle_()
