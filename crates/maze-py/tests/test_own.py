import mazekit
import pytest

ROOM = "S..\n.#.\n..E\n"


def flood(start, goals, neighbours):
    """Breadth first."""
    routes, seen = [[start]], {start}
    for route in routes:
        if route[-1] in goals:
            return route
        fresh = [cell for cell in neighbours(route[-1]) if cell not in seen]
        seen.update(fresh)
        routes.extend([*route, cell] for cell in fresh)
    return None


def leap(start, goals, _):
    return [start, goals[0]]


def test_a_function_is_compared_with_the_built_in_algorithms():
    trials = {trial["algorithm"]: trial for trial in mazekit.compare(ROOM, flood, leap)}
    assert (trials["flood"]["steps"], trials["flood"]["visited"]) == (4, 7)
    assert "step 1 jumps from 0,0 to 2,2" in trials["leap"]["error"]
    assert trials["dfs"]["status"] == "solved"


def test_a_function_solves_traces_and_races(tmp_path):
    result = mazekit.solve(ROOM, algorithm=flood, trace=True)
    assert (result.algorithm, result.steps, result.events[0].at) == ("flood", 4, (0, 0))
    assert mazekit.solve("S#E\n", algorithm=flood).status == "unreachable"
    page = mazekit.render(ROOM, to="html", race=["dfs", flood])
    assert b'"flood"' in page
    assert b"Breadth first." in page
    (tmp_path / "room.txt").write_text(ROOM)
    found = mazekit.solve_all(tmp_path, algorithm=lambda *given: flood(*given))
    assert [result.steps for result in found] == [4]


def test_neighbours_come_with_their_costs():
    def peek(start, goals, neighbours):
        assert neighbours(start) == {(0, 1): 5.0}
        return [start, *goals]

    result = mazekit.solve([[1, 5]], weights=True, start=(0, 0), goal=(0, 1), algorithm=peek)
    assert result.cost == 5


def test_a_functions_own_exception_is_raised():
    def broken(*_):
        raise KeyError("mine")

    for job in (mazekit.compare, lambda maze, own: mazekit.solve(maze, algorithm=own)):
        with pytest.raises(KeyError, match="mine"):
            job(ROOM, broken)
    with pytest.raises(mazekit.MazeError, match="leap failed"):
        mazekit.solve(ROOM, algorithm=leap)
