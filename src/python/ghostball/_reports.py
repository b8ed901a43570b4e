"""Reports. Each is the dict that its command prints with --json."""

from typing import Any

from . import _native
from ._columns import Rows, packed_rows, rows_of
from ._keywords import Unpack, takes
from ._options import (
    AimOptions,
    FitOptions,
    MatchOptions,
    OddsOptions,
    PlanOptions,
    PredictOptions,
    SweepOptions,
)
from ._scene import SceneSource, TableSource, given, parsed, source_of


@takes(PredictOptions)
def predict(
    scene: SceneSource, *, table: TableSource | None = None, **options: Unpack[PredictOptions]
) -> dict[str, Any]:
    """Follow the struck ball to its first ball contact, the `hit`, which is None if there is none."""
    return parsed(_native.report("predict", given(scene, table), options, None))


@takes(AimOptions)
def aim(
    scene: SceneSource,
    *,
    table: TableSource | None = None,
    threads: int | None = None,
    **options: Unpack[AimOptions],
) -> dict[str, Any]:
    """Find the `windows` of angle in which a goal is met, widest first."""
    return parsed(_native.report("aim", given(scene, table), options, threads))


@takes(OddsOptions)
def odds(
    scene: SceneSource,
    *,
    table: TableSource | None = None,
    threads: int | None = None,
    **options: Unpack[OddsOptions],
) -> dict[str, Any]:
    """Find the `probability` of a goal, with its 95% `interval`, under Gaussian errors in the stroke."""
    return parsed(_native.report("odds", given(scene, table), options, threads))


@takes(SweepOptions)
def sweep(
    scene: SceneSource,
    *,
    table: TableSource | None = None,
    threads: int | None = None,
    **options: Unpack[SweepOptions],
) -> dict[str, Any]:
    """Play a grid of strokes, and count its `shots`, the `successes` at a goal and the `scratches`.

    A range may be a tuple (from, to, step). `csv` and `svg` add those keys, with the file's text.
    """
    parts = {part: options.get(part) for part in ("speed", "angle", "tip", "side", "elevation")}
    ranges = {part: ":".join(map(str, steps)) for part, steps in parts.items() if isinstance(steps, tuple)}
    return parsed(_native.report("sweep", given(scene, table), {**options, **ranges}, threads))


@takes(PlanOptions)
def plan(
    scene: SceneSource,
    *,
    table: TableSource | None = None,
    threads: int | None = None,
    **options: Unpack[PlanOptions],
) -> dict[str, Any]:
    """Find the `shots` to play, best first.

    Each has the `shot`, which is keywords for `simulate`; `cueBall`, its place, if the ball is in hand;
    its `call`, where the game wants one; its `probability`; and the `advice` in words. In a game they are
    ranked by the chance of going on to win the visit, and `choose` is the best option if there is a choice.
    `svg` adds that key, with the text of a picture.
    """
    return parsed(_native.report("plan", given(scene, table), options, threads))


@takes(MatchOptions)
def match(
    scene: SceneSource,
    *,
    table: TableSource | None = None,
    threads: int | None = None,
    **options: Unpack[MatchOptions],
) -> dict[str, Any]:
    """Play whole `games` between two `players`, who take turns to break.

    A player is a level of `plan`, "random", or the command of a program that answers each scene with a shot.
    `log` and `html` add those keys: every shot as a line of JSON, and a page that steps through one game.
    """
    return parsed(_native.report("match", given(scene, table), options, threads))


@takes(FitOptions)
def fit(
    tracks: Rows,
    table: TableSource | None = None,
    *,
    threads: int | None = None,
    **options: Unpack[FitOptions],
) -> dict[str, Any]:
    """Find the stroke behind each of the tracked `shots`: its `scene`, `start` and `rms`.

    `tracks` is the path of a CSV file, or its columns by name: t (or frame, with `rate`), id or number,
    x, z (or y), and perhaps shot. `strokes` is the same, or one stroke for every shot, such as
    {"elevation": 0}. The `table` that comes back can be passed to any function. `svg` and `html` add those
    keys, with the file's text. The path of a film, such as shot.mp4, is tracked first, as by `track`.
    With no `table`, tracks are fitted on the game's and a film as `track` would take it, each with a warning.
    """
    keywords = {**options, "strokes": packed_rows(options.get("strokes"), "strokes are")}
    on = None if table is None else source_of(table)
    return parsed(_native.report("fit", (rows_of(tracks, "tracks are"), on), keywords, threads))
