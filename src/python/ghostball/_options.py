"""The keywords that say how a scene is run."""

from typing import Literal, TypedDict

EngineName = Literal["exact", "stepped"]


class Limits(TypedDict, total=False):
    parting_speed: float
    max_time: float
    max_events: int


class RunOptions(Limits, total=False):
    pocket_rule: Literal["entry", "step"]
