import os
from collections.abc import Mapping
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

__all__ = [
    "VERSION",
    "Engine",
    "Options",
    "Outcome",
    "Scene",
    "Study",
    "crosscheck",
    "predict",
    "simulate_many",
]

VERSION: str
_Columns: TypeAlias = tuple[NDArray[np.float64], NDArray[np.uint8]]

@final
class Scene:
    @staticmethod
    def load(name_or_path: str | os.PathLike[str]) -> Scene: ...
    @staticmethod
    def from_json(text: str) -> Scene: ...
    def with_shot(
        self, speed: float | None, angle: float | None, tip: float | None, ball: int | None
    ) -> Scene: ...
    def to_json(self) -> str: ...
    def numbers(self) -> list[int]: ...
    def positions(self) -> list[list[float]]: ...
    def warnings(self) -> list[str]: ...
    def equals(self, other: Scene) -> bool: ...

@final
class Options:
    def __new__(
        cls,
        *,
        pocket_rule: str | None = None,
        parting_speed: float | None = None,
        max_time: float | None = None,
        max_events: int | None = None,
    ) -> Self: ...

@final
class Engine:
    def __new__(cls, name: str, step: float | None, pocket_rule: str | None) -> Self: ...

@final
class Outcome:
    def __new__(cls, scene: Scene, options: Options, engine: Engine, all_events: bool) -> Self: ...
    @staticmethod
    def state_names() -> list[str]: ...
    def state_at(self, time: float) -> _Columns: ...
    def frames(self, rate: float) -> _Columns: ...
    def next_scene(self) -> Scene: ...
    def audit(self) -> str: ...
    def to_json(self) -> str: ...
    def to_svg(self) -> str: ...
    def to_html(self) -> str: ...

@final
class Study:
    def __new__(
        cls,
        scene: Scene,
        options: Options,
        pot: int | str | None,
        pocket: str | None,
        carom: bool,
        no_scratch: bool,
    ) -> Self: ...
    def aim(self, resolution: float | None, threads: int | None) -> str: ...
    def odds(
        self, deviations: tuple[float, float, float], shots: int, seed: int, threads: int | None
    ) -> str: ...

def simulate_many(
    scene: Scene,
    options: Options,
    ball: int | None,
    threads: int | None,
    given: Mapping[str, NDArray[Any] | None],
    ends: Mapping[str, NDArray[Any]],
) -> list[str]: ...
def predict(scene: Scene, options: Options, engine: Engine) -> str: ...
def crosscheck(
    scene: Scene, options: Options, step: float | None, trace: str | os.PathLike[str] | None
) -> str: ...
