"""Each task reads the total before it waits for its thread, and then overwrites what the others added."""

import asyncio


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(count(n, (*placed, column)) for column in range(n) if is_safe(placed, column))


def solve(n):
    total = 0

    async def add(first):
        nonlocal total
        total += await asyncio.to_thread(count, n, (first,))

    async def add_all():
        await asyncio.gather(*map(add, range(n)))

    asyncio.run(add_all())
    return total
