import json
import multiprocessing
import pickle
import signal
import subprocess
import sys

import numpy as np
import pytest

import ghostball


@pytest.mark.parametrize("threads", [1, 3])
def test_results_are_the_batchs(command, threads):
    speeds, angles = np.array([[4.0], [9.0]]), np.linspace(-1, 1, 60)
    rows = "".join(f"{speed},{angle}\n" for speed in speeds.ravel() for angle in angles)
    printed = command("batch", "-", stdin="speed,angle\n" + rows).stdout
    outcomes = [json.loads(line) for line in printed.splitlines()]
    ends = ghostball.simulate_many("break", speed=speeds, angle=angles, threads=threads)

    assert (ends.shape, ends.positions.shape) == ((2, 60), (120, 16, 2))
    assert ends.positions.tolist() == [[ball["position"] for ball in each["balls"]] for each in outcomes]
    assert ends.potted.tolist() == [["pocketId" in ball for ball in each["balls"]] for each in outcomes]
    assert ends.scratched.tolist() == ["scratched" in json.dumps(each["events"]) for each in outcomes]
    assert ends.durations.tolist() == [each["duration"] for each in outcomes]
    assert ends.assisted_contacts.tolist() == [each["assistedContacts"] for each in outcomes]
    assert ends.potted.any()
    assert ends.scratched.any()


def test_each_shot_may_have_its_own_layout(pot):
    layouts = np.array([[[-0.3, 0], [0.8, 0.3]], [[0, 0], [0.5, 0.1]], [[0, 0], [0, 0]]])
    ends = ghostball.simulate_many(pot, positions=layouts, in_play=[[1, 1], [1, 1], [1, 0]])
    for shot, count in enumerate([2, 2, 1]):
        balls = [{"number": ball, "position": layouts[shot, ball]} for ball in range(count)]
        alone = ghostball.simulate({"balls": balls}, speed=2.5, angle=14.2)
        assert np.array_equal(ends.positions[shot, :count], alone.positions)
    assert np.isnan(ends.positions[2, 1]).all()


def test_limits_and_caroms_are_reported():
    assert ghostball.simulate_many(speed=[0, 8], max_events=5).ended.tolist() == ["settled", "eventLimit"]
    times = ghostball.simulate_many("tring", speed=[1, 0.01]).carom_times
    assert times[0] == ghostball.simulate("tring").carom_time
    assert np.isnan(times[1])


def test_results_pickle_and_may_be_empty():
    ends = ghostball.simulate_many(angle=[0, 1])
    assert np.array_equal(pickle.loads(pickle.dumps(ends)).positions, ends.positions)
    assert ghostball.simulate_many(angle=[]).positions.shape == (0, 16, 2)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"speed": [1, 2, 200, 300]}, "shot 2: .*speed: must be from 0 to 100, not 200"),
        ({"speed": [1, 2], "angle": [1, 2, 3]}, "cannot be broadcast"),
        ({"positions": np.zeros((3, 2))}, r"must end in \(16, 2\)"),
        ({"positions": np.zeros((16, 2))}, "overlap"),
        ({"threads": 0}, "threads"),
    ],
)
def test_bad_input_is_named(keywords, words):
    with pytest.raises(ValueError, match=words):
        ghostball.simulate_many(**keywords)


def test_other_threads_run_meanwhile_and_ctrl_c_interrupts():
    # These shots would take hours, and the line is printed only if the lock is released.
    code = """
import threading, ghostball
table = {"slide": 0, "pockets": [], "cushionRestitution": 1}
endless = {"table": table, "balls": [{"number": 0, "position": [0, 0]}]}
threading.Timer(0.3, print, ["running"], {"flush": True}).start()
ghostball.simulate_many(endless, speed=100, angle=[33] * 1_000_000)
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        try:
            assert run.stdout.readline() == b"running\n"
            run.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in run.communicate(timeout=120)[1]
        finally:
            run.kill()


def total_duration():
    return ghostball.simulate_many(angle=np.linspace(0, 1, 100)).durations.sum()


def test_it_runs_in_a_forked_process():
    expected = total_duration()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(total_duration).get(timeout=120) == expected
