from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._options import RunOptions, native_options
from ._scene import SceneSource, native_scene, wrapped

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, eq=False)
class Outcomes:
    """How many shots ended. Each array but `numbers` has the shots as its first axis."""

    shape: tuple[int, ...]
    """The shape that the arguments broadcast to. The shots are its cells, in C order."""
    numbers: NDArray[np.int64]
    """The balls' numbers, in the order of every axis of balls."""
    positions: NDArray[np.float64]
    """Where the balls end, of shape (shots, balls, 2). A ball that was not in play is at NaN."""
    potted: NDArray[np.bool_]
    """Whether each ball ends in a pocket, of shape (shots, balls)."""
    pockets: NDArray[np.int8]
    """The index of each potted ball's pocket among the table's, or -1, of shape (shots, balls)."""
    scratched: NDArray[np.bool_]
    """Whether the cue ball dropped."""
    durations: NDArray[np.float64]
    """Seconds from the shot to the end."""
    ended: NDArray[np.str_]
    """How each run ended: "settled", "timeLimit" or "eventLimit"."""
    assisted_contacts: NDArray[np.int64]
    """How many contacts left at the parting speed."""
    carom_times: NDArray[np.float64]
    """When the struck ball scored on a Tring table, or NaN."""

    def __len__(self) -> int:
        return len(self.durations)


def simulate_many(
    scene: SceneSource = "break",
    *,
    speed: ArrayLike | None = None,
    angle: ArrayLike | None = None,
    tip: ArrayLike | None = None,
    positions: ArrayLike | None = None,
    in_play: ArrayLike | None = None,
    ball: int | None = None,
    threads: int | None = None,
    **options: Unpack[RunOptions],
) -> Outcomes:
    """Run many shots on all cores, or on `threads`, and keep only how they end.

    `speed`, `angle` and `tip` are broadcast together; one that is left out is the scene's.
    `positions`, of shape (..., balls, 2), gives each shot its own layout, and `in_play`, of shape
    (..., balls), leaves balls out of it. Their leading axes are broadcast too. `ball` and `options` are
    as for `simulate`. Other threads run meanwhile, and Ctrl-C interrupts it.
    """
    native = native_scene(scene)
    numbers = wrapped(native).numbers
    balls = len(numbers)
    shape, given = _broadcast(
        speed=(speed, np.float64, ()),
        angle=(angle, np.float64, ()),
        tip=(tip, np.float64, ()),
        positions=(positions, np.float64, (balls, 2)),
        in_play=(in_play, np.bool_, (balls,)),
    )
    shots = math.prod(shape)
    ends: dict[str, NDArray[Any]] = {
        "positions": np.empty((shots, balls, 2)) if in_play is None else np.full((shots, balls, 2), np.nan),
        "pockets": np.full((shots, balls), -1, np.int8),
        "scratched": np.zeros(shots, np.bool_),
        "durations": np.empty(shots),
        "ended": np.empty(shots, np.uint8),
        "assisted_contacts": np.empty(shots, np.int64),
        "carom_times": np.empty(shots),
    }
    flat = {name: array.reshape(-1) for name, array in ends.items()}
    endings = _native.simulate_many(native, native_options(options), ball, threads, given, flat)
    ends["ended"] = np.array(endings)[ends["ended"]]
    return Outcomes(shape=shape, numbers=numbers, potted=ends["pockets"] >= 0, **ends)


def _broadcast(
    **arguments: tuple[ArrayLike | None, type[np.generic], tuple[int, ...]],
) -> tuple[tuple[int, ...], dict[str, NDArray[Any] | None]]:
    """Each argument comes with its type and its shape for one shot, and leaves as a flat array."""
    arrays, leading = {}, {}
    for name, (value, dtype, each) in arguments.items():
        if value is None:
            continue
        try:
            array = arrays[name] = np.asarray(value, dtype)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
        leading[name] = array.shape[: max(array.ndim - len(each), 0)]
        if array.shape != leading[name] + each:
            raise ValueError(f"{name}: the shape must end in {each}, not be {array.shape}")
    try:
        shape = np.broadcast_shapes(*leading.values())
    except ValueError:
        shapes = ", ".join(f"{name} {shape}" for name, shape in leading.items())
        raise ValueError(f"these shapes cannot be broadcast together: {shapes}") from None
    return shape, {
        name: np.broadcast_to(arrays[name], shape + each).flatten() if name in arrays else None
        for name, (_, _, each) in arguments.items()
    }
