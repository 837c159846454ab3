"""The solvers that the benchmark certifies, and the plain-Python alternatives that it races."""

import sys

BLOCKED = {(0, 3), (5, 5), (9, 1)}


def solve(n: int) -> list[list[int]]:
    full, found = (1 << n) - 1, []

    def place(board: list[int], above: int, left: int, right: int) -> None:
        if above == full:
            found.append(board)
        free = full & ~(above | left | right)
        while free:
            bit = free & -free
            free ^= bit
            place([*board, bit.bit_length() - 1], above | bit, (left | bit) << 1, (right | bit) >> 1)

    place([], 0, 0, 0)
    return found


def is_safe(board: list[int], row: int, column: int) -> bool:
    return all(abs(board[above] - column) not in (0, row - above) for above in range(row))


def allowed(n: int) -> tuple[int, ...]:
    return tuple(sum(1 << column for column in range(n) if (row, column) not in BLOCKED) for row in range(n))


def count_blocked(n: int) -> int:
    rows = allowed(n)

    def count(row: int, above: int, left: int, right: int) -> int:
        free = rows[row] & ~(above | left | right)
        if row == n - 1:
            return free.bit_count()
        total = 0
        while free:
            bit = free & -free
            free ^= bit
            total += count(row + 1, above | bit, (left | bit) << 1, (right | bit) >> 1)
        return total

    return count(0, 0, 0, 0)


def is_solution(path: str) -> bool:
    with open(path, encoding="ascii") as file:
        columns = list(map(int, file.read().split()))
    n = len(columns)
    lines = (set(columns), {c + r for r, c in enumerate(columns)}, {c - r for r, c in enumerate(columns)})
    return min(columns) == 1 and max(columns) == n and all(len(line) == n for line in lines)


if __name__ == "__main__":
    # A command that answers at once: it prints what was saved for this size.
    with open(f"{sys.argv[1]}/{sys.argv[2]}.txt", encoding="ascii") as saved:
        print(saved.read(), end="")
