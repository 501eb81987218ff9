import math
import os
import subprocess

import mazekit
import numpy as np
import pytest

ROOM = "S..\n.#.\n..E"


@pytest.mark.parametrize(
    ("route", "verdict"),
    [
        ("RRDD", "shortest"),
        ([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)], "shortest"),
        (mazekit.solve(ROOM), "shortest"),
        (mazekit.solve(ROOM).path, "shortest"),
        ("RLRRDD", "too_long"),
        ("RD", "illegal"),
        (None, "route_exists"),
    ],
)
def test_check(route, verdict):
    assert mazekit.check(ROOM, route)["verdict"] == verdict


def test_any_route_accepts_a_detour():
    statuses = [mazekit.check(ROOM, "RLRRDD", any_route=it)["status"] for it in (False, True)]
    assert statuses == ["wrong", "right"]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"size": (5, 9), "algorithm": "prim", "braid": 0.5}, "--size 5x9 -a prim --braid 0.5"),
        ({"size": 6, "thin": True, "index": 3}, "--size 6 --thin --index 3"),
        ({"algorithm": "micromouse"}, "-a micromouse"),
    ],
)
def test_generate_makes_the_commands_maze(command, options, flags):
    text = command("generate", "--seed", 7, *flags.split())[0]["text"]
    assert mazekit.generate(seed=7, **options) == mazekit.Maze(text)


def test_a_chosen_seed_is_kept():
    maze = mazekit.generate()
    assert maze == mazekit.generate(seed=maze.seed) != mazekit.generate(seed=maze.seed + 1)


@pytest.mark.parametrize(
    "options", [{"size": -1}, {"size": 0}, {"size": 10**6}, {"seed": -1}, {"braid": 2}]
)
def test_generate_refuses_nonsense(options):
    with pytest.raises(mazekit.MazeError):
        mazekit.generate(**options)


def test_stats_and_compare_are_the_commands(fixtures, command):
    path = fixtures / "mazes/micromouse-contest.txt"
    figures = mazekit.stats(path)
    figures["shortest_routes"] = str(figures["shortest_routes"])
    assert figures.items() <= command("stats", path)[0].items() and "loops" in figures
    placed = [{**trial, "file": str(path), "index": 0} for trial in mazekit.compare(path)]
    assert placed == command("compare", path)[:-1]


def test_the_count_of_routes_is_exact():
    assert mazekit.stats(np.zeros((101, 101)))["shortest_routes"] == math.comb(200, 100)


def test_walls_and_saving(tmp_path):
    maze = mazekit.Maze(ROOM)
    assert np.argwhere(maze.walls()).tolist() == [[1, 1]]
    assert maze.walls("right").tolist() == [[0, 0, 1], [1, 1, 1], [0, 0, 1]]
    assert "██" in str(maze)
    with pytest.raises(mazekit.MazeError, match="thin"):
        mazekit.generate(3, thin=True).walls()
    assert maze.save(tmp_path / "a.png") == []
    assert mazekit.load(tmp_path / "a.png") == maze == mazekit.Maze(maze.to_bytes())
    with pytest.raises(FileExistsError):
        maze.save(tmp_path / "a.png")
    with pytest.raises(mazekit.MazeError, match="8 moves"):
        maze.to_bytes("movingai")


def test_the_keywords_are_the_commands_settings():
    names = [name.replace("-", "_") for name in mazekit._native.Settings.names()]
    assert sorted(mazekit._options.SearchOptions.__annotations__) == sorted(names)


def test_a_question_is_worded_in_keywords_that_settle_it():
    with pytest.raises(mazekit.MazeError, match=r"give start=\(0, 0\), or start=\(0, 2\)") as asked:
        mazekit.solve("S.S.E\n")
    assert asked.value.kind == "question"
    assert [mazekit.solve("S.S.E\n", **choice).steps for choice in asked.value.choices] == [4, 2]
    with pytest.raises(mazekit.MazeError, match="cut_corners needs diagonals, which moves=4"):
        mazekit.solve(ROOM, moves=4, cut_corners=True)


@pytest.mark.parametrize("kind", ["png", "svg", "gif", "html", "txt"])
def test_a_drawing_is_the_commands(fixtures, tmp_path, kind):
    maze = fixtures / "mazes/png-thin-walls.png"
    ours, theirs = tmp_path / f"ours.{kind}", tmp_path / f"theirs.{kind}"
    subprocess.run([os.environ["MAZE"], "render", maze, "-o", theirs, "-a", "dfs"], check=True)
    assert mazekit.render(maze, ours, algorithm="dfs") == ours.read_bytes() == theirs.read_bytes()


def test_a_result_prints_its_route_and_gives_its_moves():
    result = mazekit.solve("S.#\n#.E\n")
    assert result.moves == ["right", "down", "right"]
    assert "S ↓ ██" in str(result)
    assert mazekit.solve("S#E\n").moves is None


def test_load_points_an_array_to_maze():
    with pytest.raises(TypeError, match=r"Maze\(\.\.\.\)"):
        mazekit.load(np.zeros((2, 2)))


def test_check_takes_a_pattern_and_visits():
    labelled = '{"solution": "DDRR", "output": "UU"}'
    assert mazekit.check(ROOM, labelled, answer_field="output")["status"] == "wrong"
    assert mazekit.check(ROOM, "Not UU. GO=DDRR!", answer_pattern=r"GO=(\w+)")["status"] == "right"
    visits = [(0, 1), (0, 2)]
    assert mazekit.check(".SE", visits, visits="dfs")["differs"]["expected"] == [0, 0]
    right_first = mazekit.check(".SE", visits, visits="dfs", order="right,down,left,up")
    assert right_first["verdict"] == "same_order"


def test_generate_makes_the_commands_set(command):
    flags = "--size 3 --seed 7 --count 20 --ends random --min-steps 9 --unique"
    records = command("generate", *flags.split())[:20]
    mazes = mazekit.generate(3, seed=7, count=20, ends="random", min_steps=9, unique=True)
    assert mazes == [mazekit.Maze(record["text"]) for record in records]
    with pytest.raises(mazekit.MazeError, match="only 4"):
        mazekit.generate(2, count=5, unique=True)
