import pickle
import signal
import subprocess
import sys

import mazekit
import numpy as np
import pytest


def test_a_directory_gives_the_commands_records(fixtures, command):
    *expected, _ = command("solve", fixtures)
    assert [result.to_dict() for result in mazekit.solve_all(fixtures, jobs=3)] == expected


def test_a_bad_option_raises_before_any_work(fixtures):
    with pytest.raises(mazekit.MazeError, match="above 0"):
        mazekit.solve_all(fixtures, jobs=0)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a named pipe")
def test_a_batch_answers_ctrl_c(tmp_path):
    # Opening a pipe that nobody writes to waits for ever.
    script = (
        "import mazekit, os, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "os.mkfifo('pipe'); results = mazekit.solve_all('pipe'); print(flush=True); list(results)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as child:
        child.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            child.wait(0.3)
        child.send_signal(signal.SIGINT)
        try:
            assert b"KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()


@pytest.mark.parametrize("moves", [4, 8])
def test_a_flow_field_leads_to_the_cheapest_goal(moves):
    weights = np.random.default_rng(1).integers(0, 9, (9, 12))
    cells = np.argwhere(weights)
    options = {"goal": cells[[3, -3]], "weights": True, "moves": moves}
    costs, steps = mazekit.distances(weights, flow=True, **options)
    np.testing.assert_array_equal(mazekit.distances(weights, **options), costs)
    assert np.isinf(costs[weights == 0]).all() and not steps[np.isinf(costs)].any()
    for cell in cells:
        here, there = tuple(cell), tuple(cell + steps[tuple(cell)])
        result = mazekit.solve(weights, start=here, algorithm="dijkstra", **options)
        assert costs[here] == (result.cost if result else np.inf)
        assert costs[here] == pytest.approx(costs[there] + weights[there] * np.hypot(*steps[here]))


def test_distances_run_to_a_mazes_own_goals_or_to_others():
    maze = mazekit.Maze("S..E\n####")
    assert mazekit.distances(maze, flow=True)[0][0].tolist() == [3, 2, 1, 0]
    assert mazekit.distances(maze, goal=(0, 1))[0].tolist() == [1, 0, 1, 2]
    with pytest.raises(mazekit.MazeError, match="the goal 1,0 is on a wall"):
        mazekit.distances(maze, goal=(1, 0))
    with pytest.raises(TypeError, match="take no start"):
        mazekit.distances(maze, start=(0, 0), goal=(0, 1))


@pytest.mark.parametrize("moves", [4, 8])
def test_an_index_agrees_with_distances(moves):
    walls = np.random.default_rng(1).random((40, 70)) < 0.3
    cells = np.argwhere(~walls)
    start = cells[len(cells) // 2]
    expected = mazekit.distances(walls, start=start, wall=True, moves=moves)
    assert np.isinf(expected[walls]).all() and np.isinf(expected[~walls]).any()

    index = pickle.loads(pickle.dumps(mazekit.Index(walls, wall=True, moves=moves)))
    np.testing.assert_array_equal(index.costs(start, cells), expected[~walls])
    for goal, result in zip(cells[::50], index.solve_many(start, cells[::50]), strict=True):
        assert result.to_dict() | {"index": 0} == index.solve(start, goal).to_dict()
        assert (result.cost if result else np.inf) == expected[tuple(goal)]


def test_a_bad_query_spoils_only_itself():
    index = mazekit.Index([[0, 0, 0], [0, 1, 0]])
    results = index.solve_many((0, 0), [(1, 2), (1, 1), (0, 0)])
    assert [(it.index, it.steps) for it in results] == [(0, 3), (1, None), (2, 0)]
    assert results[1].error == "the goal 1,1 is on a wall"
    assert index.costs([], []).shape == (0,)
    for starts, goals, message in [
        ((0, 0), [(1, 2), (1, 1)], "query 1: the goal 1,1 is on a wall"),
        ((0, -1), (0, 0), "whole numbers from 0"),
        ([(0, 0)] * 2, [(0, 0)] * 3, "2 starts but 3 goals"),
    ]:
        with pytest.raises(mazekit.MazeError, match=message):
            index.costs(starts, goals)


def test_arrays_are_solved_in_order_and_a_bad_one_stops_nothing():
    stack = np.zeros((2500, 2, 3), np.uint8)
    stack[1::2, :, 1] = 1
    steps = [result.steps for result in mazekit.solve_all(stack, start=(0, 0), goal=(1, 2))]
    assert steps == [3, None] * 1250
    mixed = iter([mazekit.Maze("S.E\n"), np.zeros(3), np.zeros((1, 2))])
    found = [(result.index, result.status) for result in mazekit.solve_all(mixed)]
    assert found == [(0, "solved"), (1, "error"), (2, "solved")]
    with pytest.raises(mazekit.MazeError, match="three dimensions"):
        mazekit.solve_all(stack[0])
