"""What a running port reports. Solutions, counts, traces and output are all views of this one stream."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Check:
    """A call of `checkPos` or `isValid` on a square, in the listing's own index base, and what it returned."""

    queen: int
    position: int
    result: int


@dataclass(frozen=True, slots=True)
class Put:
    """A call of `putn`, which marks the lines through a square (flag 1) or clears them (flag 0)."""

    queen: int
    position: int
    flag: int


@dataclass(frozen=True, slots=True)
class Solution:
    """A board that the listing counted: each queen's position, from 0."""

    positions: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """A call, and a copy of each of the listing's arrays just after it."""

    call: Check | Put
    arrays: Mapping[str, tuple[int, ...]]


# A string is text that the listing prints.
Event = Check | Put | Solution | str
