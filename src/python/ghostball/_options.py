"""The keywords that say how a scene is run."""

from typing import Literal, TypedDict

from . import _native

EngineName = Literal["exact", "stepped"]


class Limits(TypedDict, total=False):
    parting_speed: float
    max_time: float
    max_events: int


class RunOptions(Limits, total=False):
    pocket_rule: Literal["entry", "step"]


def native_options(options: Limits) -> _native.Options:
    if unknown := sorted(options.keys() - RunOptions.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    return _native.Options(**options)
