import os
import signal

import mazekit
import mazekit.dask
import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(processes=True, **options) as cluster, Client(cluster) as client:
        yield client


def test_records_are_the_commands(client, fixtures, command):
    assert list(mazekit.dask.solve_all(fixtures, chunk_size=7)) == command("solve", fixtures)
    records = mazekit.dask.solve_all([fixtures], client=client, path=False, algorithm="left-wall")
    assert list(records) == command("solve", fixtures, "--no-path", "-a", "left-wall")


def test_a_bad_option_raises_at_once(client, fixtures):
    with pytest.raises(mazekit.MazeError, match="4 or 8"):
        mazekit.dask.solve_all(fixtures, moves=5)


@pytest.mark.skipif(os.name != "posix", reason="it needs a named pipe")
def test_a_worker_lost_in_mid_task_loses_nothing(client, command, tmp_path):
    for index in range(60):
        mazekit.generate(8, seed=1, index=index).save(tmp_path / f"{index:02}.txt")
    paths = sorted(tmp_path.iterdir())
    expected = command("solve", *paths)

    # The worker that opens this pipe waits in it, and so is certain to be killed at work.
    trap, kept = paths[4], tmp_path / "kept"
    trap.rename(kept)
    os.mkfifo(trap)
    records = mazekit.dask.solve_all(paths, client=client, chunk_size=3)
    workers = client.run(os.getpid)
    first = next(records)
    writer = os.open(trap, os.O_WRONLY)
    kept.replace(trap)
    for pid in workers.values():
        os.kill(pid, signal.SIGKILL)
    os.close(writer)

    assert [first, *records] == expected
    assert set(client.run(os.getpid).values()).isdisjoint(workers.values())
