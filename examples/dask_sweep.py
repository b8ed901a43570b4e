"""Sweep the break's angle from -1 to 1 degree on a Dask cluster, and write the results as Parquet.

python examples/dask_sweep.py breaks --shots 1000000
"""

import argparse
import uuid
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, as_completed

import ghostball


def play(rows: range, shots: int) -> pa.Table:
    """A row depends on nothing but its number, so any worker can play it, or play it again."""
    shot = np.arange(rows.start, rows.stop)
    angle = -1 + 2 * (shot + 0.5) / shots
    # Dask gives each core its own task.
    ends = ghostball.simulate_many("break", angle=angle, threads=1)
    columns = {"shot": shot, "angle": angle, "ended": ends.ended, "duration": ends.durations}
    columns |= {"scratched": ends.scratched, "potted": ends.potted.sum(axis=1)}
    for ball, number in enumerate(ends.numbers):
        columns[f"x{number}"], columns[f"z{number}"] = ends.positions[:, ball].T
    return pa.table(columns)


def write_part(rows: range, shots: int, folder: Path) -> int:
    """A worker that dies leaves at most a hidden draft, which Parquet readers skip."""
    draft = folder / f".{uuid.uuid4().hex}"
    pq.write_table(play(rows, shots), draft, use_dictionary=["ended"])
    draft.replace(folder / f"part-{rows.start:012}.parquet")
    return len(rows)


def connect(scheduler: str | None) -> Client:
    if scheduler:
        return Client(scheduler)
    return Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="a new folder that every worker can write to")
    parser.add_argument("--shots", type=int, default=1_000_000)
    parser.add_argument("--part", type=int, default=100_000, help="shots in each task and file")
    parser.add_argument("--scheduler", help="a cluster's address; without it, two local workers start")
    arguments = parser.parse_args()
    shots, part, folder = arguments.shots, arguments.part, arguments.folder.resolve()
    if min(shots, part) < 1:
        parser.error("--shots and --part must be at least 1")
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        parser.error(f"{folder} is not empty, and two sweeps would mix")

    parts = [range(first, min(first + part, shots)) for first in range(0, shots, part)]
    with connect(arguments.scheduler) as client:
        tasks = as_completed(client.map(write_part, parts, shots=shots, folder=folder), with_results=True)
        print(f"{sum(rows for _, rows in tasks)} shots are in {folder}")


if __name__ == "__main__":
    main()
