"""Films, through ffmpeg. The example is of a stroke of 1.6 m/s at 8.15 degrees, 0.8 s in."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest

import ghostball

OPTIONS = {"table": "7ft", "rules": "nine-ball"}
FLAGS = ["--table=7ft", "--rules=nine-ball"]


@pytest.fixture(scope="module")
def film(root):
    return root / "examples/shot.mp4"


@pytest.fixture(scope="module")
def clip(film):
    return ghostball.track(film, **OPTIONS, csv=True)


def ffmpeg(*words):
    return subprocess.check_output(["ffmpeg", "-v", "error", "-y", *map(str, words)])


def assert_is_the_stroke(fit, start=0.8):
    (fitted,) = fit["shots"]
    assert fitted["rms"] < 0.01
    assert fitted["start"] == pytest.approx(start, abs=0.03)
    assert fitted["scene"]["shot"]["speed"] == pytest.approx(1.6, abs=0.15)
    assert fitted["scene"]["shot"]["angle"] == pytest.approx(8.15, abs=1.5)


def test_fit_takes_the_film_or_its_tracks(film, clip):
    fit = ghostball.fit(film, **OPTIONS)
    assert_is_the_stroke(fit)
    assert ghostball.fit(clip["tracks"], "7ft")["shots"] == fit["shots"]


def test_with_no_table_fit_takes_the_one_that_the_command_does(command, film):
    with pytest.warns(UserWarning, match="took the table for 9ft"):
        fit = ghostball.fit(film)
    assert fit["table"] == json.loads(command("fit", film, "--json").stdout)["table"]


def test_the_command_prints_the_tracks_or_saves_them(command, film, clip, tmp_path):
    piped = command("track", film, *FLAGS)
    assert (piped.returncode, piped.stdout) == (0, clip["csv"])
    saved = command("track", film, *FLAGS, "--out", tmp_path / "tracks.csv", "--svg", tmp_path / "tracks.svg")
    assert saved.stdout == piped.stderr
    assert saved.stdout.startswith("Shot 1, 0.8")
    assert (tmp_path / "tracks.csv").read_text() == clip["csv"]
    assert "<image" in (tmp_path / "tracks.svg").read_text()


def test_frames_in_memory_are_tracked_as_the_file_is(film, clip):
    pixels = np.frombuffer(ffmpeg("-i", film, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"), np.uint8)
    frames = ((index / 25, frame) for index, frame in enumerate(pixels.reshape(-1, 600, 800, 3)))
    own = ghostball.track(frames, **OPTIONS)
    assert (own["frames"], own["shots"][0]["moved"]) == (clip["frames"], clip["shots"][0]["moved"])
    assert_is_the_stroke(ghostball.fit(own["tracks"], "7ft"))
    with pytest.raises(TypeError, match="each frame is a pair"):
        ghostball.track(pixels.reshape(-1, 600, 800, 3), **OPTIONS)


def test_each_frame_keeps_its_own_time(film, tmp_path):
    uneven = tmp_path / "a: b.MKV"
    kept = "select='lt(n,30)+not(mod(n,2))'"
    ffmpeg("-i", film, "-vf", kept, "-vsync", "vfr", "-preset", "ultrafast", f"file:{uneven}")
    assert_is_the_stroke(ghostball.fit(uneven, **OPTIONS))


def test_corners_are_in_the_films_own_pixels_however_large(film, clip, tmp_path):
    ffmpeg(
        "-i",
        film,
        "-t",
        1.6,
        "-vf",
        "fps=12.5,scale=2400:1800",
        "-preset",
        "ultrafast",
        tmp_path / "large.mp4",
    )
    corners = 3 * np.array(clip["corners"])
    large = ghostball.track(tmp_path / "large.mp4", corners=corners.ravel().tolist(), **OPTIONS)
    assert np.abs(large["corners"] - corners).max() < 6
    assert large["shots"][0]["balls"] == clip["shots"][0]["balls"]


def test_a_film_that_is_cut_short_is_tracked_as_far_as_it_goes(command, film, clip, tmp_path):
    whole = ffmpeg("-i", film, "-c", "copy", "-f", "matroska", "-")
    (tmp_path / "short.mkv").write_bytes(whole[: len(whole) * 3 // 4])
    run = command("track", tmp_path / "short.mkv", *FLAGS, "--json")
    assert "the film is damaged" in run.stderr
    assert 0 < json.loads(run.stdout)["frames"] < clip["frames"]


def test_what_is_no_film_of_a_table_is_refused_in_a_line(command, film, tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "broken.mp4").write_bytes(film.read_bytes()[:3000])
    ffmpeg("-f", "lavfi", "-i", "color=gray:d=60:r=5", "-preset", "ultrafast", tmp_path / "wall.mp4")
    ffmpeg("-f", "lavfi", "-i", "sine=d=0.2", tmp_path / "sound.mp4")
    ffmpeg("-i", film, "-frames:v", 1, tmp_path / "still.mp4")
    causes = {
        "missing": "No such file",
        "empty": "is damaged",
        "broken": "is damaged",
        "wall": "found no table",
        "sound": "it has no pictures",
        "still": "a single picture",
    }
    for name, cause in causes.items():
        for verb in ("track", "fit"):
            run = command(verb, tmp_path / f"{name}.mp4", *FLAGS)
            assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run
            assert f"{name}.mp4" in run.stderr
            assert cause in run.stderr
    assert "cross" in command("track", film, *FLAGS, "--corners=0,0,9,0,0,9,9,9").stderr
    assert "from a file" in command("track", "-", *FLAGS, stdin="").stderr


def test_a_film_in_slow_motion_is_fitted_at_its_true_rate(film, tmp_path):
    ffmpeg("-itsscale", 2, "-i", film, "-c", "copy", tmp_path / "slow.mp4")
    assert_is_the_stroke(ghostball.fit(tmp_path / "slow.mp4", rate=25, **OPTIONS))


def test_fit_says_which_options_do_not_apply(film, clip):
    with pytest.warns(UserWarning, match="change nothing"):
        assert_is_the_stroke(ghostball.fit(film, units="mm", **OPTIONS))
    with pytest.warns(UserWarning, match="only names the balls of a film"):
        ghostball.fit(clip["tracks"], **OPTIONS)


def test_the_manual_shows_what_the_command_prints_and_draws(command, root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(root / "examples")
    (block,) = re.findall(r"```console\n(.*?)```", (root / "docs/video.md").read_text(), re.DOTALL)
    for session in block.split("$ ghostball ")[1:]:
        line, shown = session.split("\n", 1)
        assert command(*line.split()).stdout == shown
    assert (tmp_path / "track.svg").read_text() == (root / "docs/images/track.svg").read_text()


@pytest.mark.parametrize("page", ["photo.md", "video.md"])
def test_the_examples_in_the_docs_run(root, page):
    code = "\n".join(re.findall(r"```python\n(.*?)```", (root / "docs" / page).read_text(), re.DOTALL))
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root)
