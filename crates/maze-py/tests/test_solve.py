import json
import pickle
import sys
import threading

import mazekit
import numpy as np
import pytest

WALLS = np.array([[0, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 0]])
ENDS = {"start": (0, 0), "goal": (0, 3)}
PATH = [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2], [2, 3], [1, 3], [0, 3]]


@pytest.mark.parametrize("dtype", [*"?bBhHiIlLqQefdgFD", ">i4", ">f8", "O", "U1", "S1"])
def test_any_type_of_array(dtype):
    result = mazekit.solve(WALLS.astype(dtype), **ENDS)
    assert (result.steps, result.path.tolist(), result.path.dtype) == (7, PATH, np.int64)


@pytest.mark.parametrize(
    "maze",
    [
        np.asfortranarray(WALLS),
        np.repeat(WALLS, 2, axis=1)[:, ::2],
        WALLS[::-1].copy()[::-1],
        np.frombuffer(b"\0" + WALLS.tobytes(), WALLS.dtype, offset=1).reshape(WALLS.shape),
        WALLS.tolist(),
        tuple(WALLS),
        ["..#.", "#.#.", "#..."],
        [list("..#."), list("#.#."), list("#...")],
        "..#.\r\n#.#.\r\n#...\r\n",
        b"0 0 1 0\n1 0 1 0\n1 0 0 0\n",
    ],
)
def test_any_layout_and_form(maze):
    assert mazekit.solve(maze, **ENDS).path.tolist() == PATH
    assert mazekit.solve(mazekit.Maze(maze, **ENDS)).path.tolist() == PATH


def test_no_route_is_an_answer():
    result = mazekit.solve("S.#E\n..#.", closest=True)
    assert (bool(result), result.status, result.steps, result.path) == (
        False,
        "unreachable",
        None,
        None,
    )
    assert result.closest.tolist() == [[0, 0], [0, 1]]


def test_costs_a_radius_and_a_goal_on_a_wall():
    assert mazekit.solve([[0, 7, 0]], cost={7: 2.5}).cost == 3.5
    row = np.array([[0, 0, 0, 1]])
    for maze in row, mazekit.Maze(row, radius=1):
        result = mazekit.solve(maze, start=(0, 0), goal=(0, 3), closest=True)
        assert result.closest[-1].tolist() == [0, 2 if maze is row else 1]
    assert mazekit.solve(np.array([[[2, 0, 5]], [[3, 0, 5]]]), stairs=5).steps == 5


def test_endpoints_take_many_forms():
    assert mazekit.solve(WALLS, start=np.array([0, 0]), goal=[(0, 3), [2, 2]]).goal == (2, 2)
    assert mazekit.solve(WALLS, start=[0, 0], goal=np.array([[0, 3], [2, 1]])).steps == 3
    assert mazekit.solve("p.#\n#.q", start="p", goal="q").steps == 3
    assert mazekit.solve(1 - WALLS, open=True, **ENDS).steps == 7


def test_a_maze_can_be_asked_other_questions():
    maze = mazekit.Maze("..#.\n#.#.\n#..E", start=(0, 0))
    assert [mazekit.solve(maze, **ends).steps for ends in ({}, ENDS, {"start": (0, 3)})] == [
        5,
        7,
        2,
    ]
    made = mazekit.generate(3, seed=1)
    assert mazekit.solve(made, start=made.goals[0]).steps == 0


def test_a_maze_does_not_follow_its_array():
    array = WALLS.copy()
    maze = mazekit.Maze(array, **ENDS)
    array[1, 1] = 1
    assert mazekit.solve(maze, goal=(2, 3)).steps == 5


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"algorithm": "dfs", "order": ["right", "down", "left", "up"]}, "-a dfs --order RDLU"),
        ({"moves": 8, "cut_corners": True}, "--cut-corners"),
        ({"turn_cost": 2.5, "facing": "left"}, "--turn-cost 2.5 --facing left"),
        ({"fewest_turns": True, "goal": (4, 4)}, "--fewest-turns --goal 4,4"),
    ],
)
def test_answers_are_the_commands(fixtures, command, options, flags):
    for name in ("matrix-tutorial.txt", "micromouse-contest.txt"):
        path = fixtures / "mazes" / name
        expected = command("solve", path, *flags.split())[0] | {"file": ""}
        assert mazekit.solve(mazekit.load(path), **options).to_dict() == expected
        assert mazekit.solve(path, **options).to_dict() == expected


def test_a_trace_has_each_retreat(fixtures):
    result = mazekit.solve(fixtures / "mazes/matrix-tutorial.txt", algorithm="dfs", trace=True)
    retreats = [event.at for event in result.events if event.event == "backtrack"]
    assert (len(retreats), retreats[0], retreats[-1], result.steps) == (12, (6, 4), (5, 4), 14)


@pytest.mark.parametrize(
    ("maze", "options", "message"),
    [
        (WALLS, {"start": (1, 0), "goal": (0, 3)}, "the start 1,0 is on a wall"),
        (WALLS, {"start": (0, 0), "goal": (9, 9)}, "off the grid"),
        (WALLS, {"start": (-1, 0)}, "not a position"),
        (WALLS, {"start": (0.5, 0)}, "not a position"),
        (WALLS, {"start": (10**30, 0)}, "not a position"),
        (WALLS, {"goal": []}, "no goal"),
        (WALLS, {"algorithm": "quantum"}, "no algorithm is called"),
        (WALLS, {"algorithm": "dfs", "fewest_turns": True, **ENDS}, "dfs cannot honour"),
        (WALLS, {"moves": 6}, "4 or 8"),
        (WALLS, {"turn_cost": float("nan")}, "from 0 to"),
        ("S.S\n..E", {}, "two starts, at 0,0 and 0,2"),
        ("", {}, "empty"),
        (np.zeros((0, 3)), {}, "no cells"),
        (np.zeros((2, 2, 3)), {}, "two dimensions"),
        (np.broadcast_to(0, (10**6, 10**6)), {}, "past the limit"),
        (np.ma.masked_equal(WALLS, 1), {}, "masked"),
        (WALLS * 1j, {}, "not real"),
        (WALLS.astype("datetime64[s]"), {}, "not numbers"),
        ([[0, 0, 0], [0, 0]], {}, "row"),
        (__file__, {}, "mazekit.load"),
        ("missing.txt", {}, "mazekit.load"),
        (np.where(WALLS, np.nan, 0), {"start": (0, 2), "open": 0}, "0,2 is on a wall"),
    ],
)
def test_bad_input_raises_the_commands_message(maze, options, message):
    with pytest.raises(mazekit.MazeError, match=message):
        mazekit.solve(maze, **options)


def test_other_mistakes_raise_what_python_would(tmp_path):
    with pytest.raises(TypeError, match="'strat'"):
        mazekit.solve(WALLS, strat=(0, 0))
    with pytest.raises(TypeError, match="NoneType"):
        mazekit.solve(None)
    with pytest.raises(FileNotFoundError):
        mazekit.load(tmp_path / "missing.txt")
    assert isinstance(pickle.loads(pickle.dumps(mazekit.MazeError("x"))), ValueError)


def test_every_fixture_and_its_result_pickle_whole(fixtures):
    results = list(mazekit.solve_all(fixtures, closest=True))
    assert {"solved", "unreachable", "error", "skipped"} <= {result.status for result in results}
    for result in results:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, copy.maze) == (result, result.maze)
        if result.status == "solved":
            assert mazekit.solve(pickle.loads(pickle.dumps(copy.maze))) == mazekit.solve(
                result.maze
            )


def test_notebooks_get_a_picture():
    small, large = mazekit.generate(5, seed=1), mazekit.generate(200, seed=1)
    bare, solved = (it._repr_mimebundle_()["image/svg+xml"] for it in (small, mazekit.solve(small)))
    assert bare.startswith("<svg") and len(solved) > len(bare)
    assert json.dumps(mazekit.solve(large)._repr_mimebundle_()).startswith('{"image/png": "iVBOR')


def test_other_threads_run_during_a_solve():
    maze, ticks, stop = mazekit.generate(300, seed=1), [0], threading.Event()

    def tick():
        while not stop.wait(0.0001):
            ticks[0] += 1

    # With so long a switch interval, the other thread runs only if this one lets go.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=tick)
    try:
        thread.start()
        before = ticks[0]
        mazekit.solve(maze, fewest_turns=True)
        assert ticks[0] > before
    finally:
        stop.set()
        thread.join()
        sys.setswitchinterval(interval)


@pytest.mark.parametrize("options", [{}, {"wall": 1}, {"weights": True}])
@pytest.mark.parametrize("order", ["C", "F"])
def test_the_short_way_for_plain_arrays_gives_the_same_record(options, order):
    cells = np.array(
        [[2, 2, 1, 2], [0, 2, 2, 2]] if "weights" in options else [[0, 0, 1, 0], [1, 0, 0, 0]],
        order=order,
    )
    short = mazekit.solve(cells, start=(0, 0), goal=(0, 3), **options)
    assert short
    assert short == mazekit.solve(cells, start=[0, 0], goal=[(0, 3)], moves=4, **options)
