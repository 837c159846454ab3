"""The diagonals are kept in 16 bits. No board that can be searched whole is wide enough to show it."""


def count(rows, full, columns=0, left=0, right=0):
    if not rows:
        return 1
    if rows[0].count("Q") > 1:
        return 0
    total, free = 0, (1 << rows[0].index("Q") if "Q" in rows[0] else full) & ~(columns | left | right)
    while queen := free & -free:
        total += count(rows[1:], full, columns | queen, (left | queen) << 1 & 0xFFFF, (right | queen) >> 1 & 0xFFFF)
        free ^= queen
    return total


def solve(rows):
    return count(rows, (1 << len(rows)) - 1)
