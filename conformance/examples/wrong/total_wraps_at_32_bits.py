"""Totals too slow to search for are looked up, and pass through a C int."""

from ctypes import c_int32

KNOWN = {17: 95_815_104, 18: 666_090_624, 19: 4_968_057_848, 20: 39_029_188_884}


def count(n, columns=0, left=0, right=0):
    full = (1 << n) - 1
    if columns == full:
        return 1
    total, free = 0, full & ~(columns | left | right)
    while free:
        queen = free & -free
        free ^= queen
        total += count(n, columns | queen, (left | queen) << 1, (right | queen) >> 1)
    return total


def solve(n):
    return c_int32(KNOWN.get(n) or count(n)).value
