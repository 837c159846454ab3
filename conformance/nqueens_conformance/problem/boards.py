"""Many boards at once: an array with a row for each row of the board and a column for each board."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.unsignedinteger[Any]]
Flags = NDArray[np.bool_]
Keys = NDArray[Any]
"""One value per board, ordered as the boards are lexicographically."""
Board = tuple[int, ...]

PACKED_ROWS = 16
"""Up to this size a key is a 64-bit integer, four bits to a row. Above it, a string of bytes."""
MASK_COLUMNS = 64
CHUNK = 1 << 15

SYMMETRIES = (
    "as it is",
    "mirrored left to right",
    "mirrored top to bottom",
    "turned by half a turn",
    "mirrored in the main diagonal",
    "turned a quarter clockwise",
    "turned a quarter anticlockwise",
    "mirrored in the other diagonal",
)


def as_array(boards: list[Board], n: int) -> Codes:
    return np.array(boards, np.min_scalar_type(n)).reshape(len(boards), n).T


def has_attack(boards: Codes) -> Flags:
    """For each board, whose queens must all be on it, whether two share a column or a diagonal."""
    n, count = boards.shape
    if n > MASK_COLUMNS:
        return np.array([attacking_rows(board) is not None for board in boards.T], bool)
    mask_type = np.min_scalar_type((1 << n) - 1)
    above, left, right, clashes = np.zeros((4, count), mask_type)
    for queens in mask_type.type(1) << boards.astype(mask_type):
        clashes |= queens & (above | left | right)
        above |= queens
        left = (left | queens) << 1
        right = (right | queens) >> 1
    attacked: Flags = clashes != 0
    return attacked


def attacking_rows(board: Codes) -> tuple[int, int] | None:
    """The rows of two queens of one board that attack each other, found in linear time."""
    n = len(board)
    rows = np.arange(n)
    for lines in (board.astype(int), rows + board, rows + n - board):
        is_taken = np.zeros(2 * n, bool)
        is_taken[lines] = True
        if np.count_nonzero(is_taken) < n:
            first, second = np.flatnonzero(lines == lines[(np.bincount(lines)[lines] > 1).argmax()])[:2]
            return int(first), int(second)
    return None


def pack(boards: Codes) -> Keys:
    n, count = boards.shape
    if n > PACKED_ROWS:
        return np.ascontiguousarray(boards.T, ">u4").view(f"S{4 * n}").ravel()
    padded = np.zeros((PACKED_ROWS, count), np.uint8)
    padded[:n] = boards
    pairs = padded[::2] * 16 + padded[1::2]
    keys = np.empty((count, len(pairs)), np.uint8)
    for place, pair in enumerate(pairs[::-1]):
        keys[:, place] = pair
    return keys.view("<u8").ravel()


def no_keys(n: int) -> Keys:
    """An empty array of the type that the keys of this size have."""
    return pack(as_array([], n))


def unpack(keys: Keys, n: int) -> Codes:
    if n > PACKED_ROWS:
        return np.ascontiguousarray(keys).view(">u4").reshape(len(keys), n).T.astype(np.uint32)
    pairs = keys.astype(">u8").view(np.uint8).reshape(len(keys), PACKED_ROWS // 2).T
    return np.stack([pairs >> 4, pairs & 15], axis=1).reshape(PACKED_ROWS, len(keys))[:n]


def board_of(keys: Keys, index: int, n: int) -> Board:
    return tuple(unpack(keys[[index]], n)[:, 0].tolist())


def chunks(keys: Keys) -> Iterator[Keys]:
    return (keys[start : start + CHUNK] for start in range(0, len(keys), CHUNK))


def is_among(keys: Keys, sorted_keys: Keys) -> Flags:
    if not len(sorted_keys):
        return np.zeros(len(keys), bool)
    found: Flags = sorted_keys.take(np.searchsorted(sorted_keys, keys), mode="clip") == keys
    return found


def times_among(keys: Keys, sorted_keys: Keys) -> NDArray[np.intp]:
    """How often each key occurs among the sorted ones."""
    return np.searchsorted(sorted_keys, keys, "right") - np.searchsorted(sorted_keys, keys, "left")


def count_distinct(sorted_keys: Keys) -> int:
    return len(sorted_keys) - int(np.count_nonzero(sorted_keys[1:] == sorted_keys[:-1]))


def transposed(solutions: Codes) -> Codes:
    flipped = np.zeros_like(solutions)
    np.put_along_axis(flipped, solutions, np.arange(len(solutions), dtype=solutions.dtype)[:, None], axis=0)
    return flipped


def images(solutions: Codes) -> list[Codes]:
    """The solutions under each of the `SYMMETRIES`."""
    last = max(len(solutions) - 1, 0)
    return [
        image
        for upright in (solutions, transposed(solutions))
        for turned in (upright, upright[::-1])
        for image in (turned, last - turned)
    ]


def class_keys(keys: Keys, n: int) -> Keys:
    """For each solution, the least key in its symmetry class."""
    least = [np.sort([pack(image) for image in images(unpack(chunk, n))], axis=0)[0] for chunk in chunks(keys)]
    return np.concatenate([keys[:0], *least])
