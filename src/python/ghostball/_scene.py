from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native


class Scene:
    """A table, its balls and perhaps a shot, all checked. It never changes.

    `source` is a dict in the form of a scene file, a path, or a built-in name: "break", "nine-ball" or
    "tring". Every function takes those too; a Scene saves reading them again for each shot.
    """

    __slots__ = ("_native",)
    _native: _native.Scene

    def __init__(self, source: SceneSource = "break") -> None:
        self._native = native_scene(source)

    @property
    def numbers(self) -> NDArray[np.int64]:
        """The balls' numbers, rising. Every array has its balls in this order."""
        return np.array(self._native.numbers(), dtype=np.int64)

    @property
    def positions(self) -> NDArray[np.float64]:
        """The balls' centres as x, z, of shape (balls, 2)."""
        return np.array(self._native.positions())

    def with_shot(
        self,
        *,
        speed: float | None = None,
        angle: float | None = None,
        tip: float | None = None,
        ball: int | None = None,
    ) -> Scene:
        """The same layout, with these parts of the shot changed."""
        return wrapped(self._native.with_shot(speed, angle, tip, ball))

    def to_dict(self) -> dict[str, Any]:
        """The scene as `ghostball scene` prints it, to edit and pass back."""
        return parsed(self._native.to_json())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scene) and self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash(tuple(map(tuple, self._native.positions())))

    def __repr__(self) -> str:
        return f"<ghostball.Scene: {len(self.numbers)} balls, shot {self.to_dict().get('shot')}>"

    def __getstate__(self) -> str:
        return self._native.to_json()

    def __setstate__(self, text: str) -> None:
        self._native = _native.Scene.from_json(text)


SceneSource: TypeAlias = Scene | Mapping[str, Any] | str | os.PathLike[str]


def native_scene(source: SceneSource) -> _native.Scene:
    if isinstance(source, Scene):
        return source._native
    if isinstance(source, Mapping):
        scene = _native.Scene.from_json(json.dumps(source, default=_plain))
    elif isinstance(source, str | os.PathLike):
        scene = _native.Scene.load(source)
    else:
        raise TypeError(f"a scene is a dict, a path, a built-in name or a Scene, not {type(source).__name__}")
    for warning in scene.warnings():
        warnings.warn(warning, stacklevel=3)
    return scene


def wrapped(native: _native.Scene) -> Scene:
    scene = Scene.__new__(Scene)
    scene._native = native
    return scene


def parsed(text: str) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(text)
    return report


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise ValueError(f"a scene cannot hold a {type(value).__name__}")
