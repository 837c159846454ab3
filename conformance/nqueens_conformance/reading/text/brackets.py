"""Read the brackets around the boards: whether they make one list, and how deep that list stands."""

import re
from dataclasses import replace

from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.text.transcript import EMPTY_ITEM, Transcript


def has_stray_item(transcript: Transcript) -> bool:
    """Tell whether the list of boards is never closed, or has something else as its first or last item."""
    # In x[1]=2 x[2]=4, a bracket that opens before the board closes inside it.
    inside = transcript.listing.count * min(0, _opened(transcript.first_board))
    if (
        _opened(transcript.head + transcript.tail) + sum(gap.times * _opened(gap.text) for gap in transcript.gaps)
        > -inside
    ):
        return True
    if not is_one_list(transcript):
        return False
    closers, openers = (re.escape(b"".join(part.split())) for part in transcript.gaps[0].text.split(b","))
    before, after = b"".join(transcript.head.split()), b"".join(transcript.tail.split())
    # With no bracket around them all, a comma may follow every board, and the total may come after the last.
    is_enclosed = _opening_brackets(before) > _opening_brackets(transcript.gaps[0].text)
    has_last = is_enclosed and re.match(rb"%s,[^\[\]()]" % closers, after)
    return bool(re.search(rb"[^\])],%s\Z" % openers, before) or has_last)


def _opened(text: bytes) -> int:
    return sum(map(text.count, b"[{")) - sum(map(text.count, b"]}"))


def is_one_list(transcript: Transcript) -> bool:
    """Tell whether the boards are the items of one list."""
    return any(re.fullmatch(rb"\s*[\])}\"'][\s\])}\"']*,[\s\[({\"']+", gap.text) for gap in transcript.gaps[:1])


def without_empty_list(transcript: Transcript, model: Transcript) -> Transcript:
    """`Ok([])` has the shape of a list with one empty board. In `model`, the boards stand deeper than that."""
    if transcript.first_board or transcript.listing.count != 1 or not model.gaps:
        return transcript
    list_depth = _depth(model.head) - _opening_brackets(model.gaps[0].text)
    item = EMPTY_ITEM.search(transcript.tail)
    is_the_list = item and _depth(transcript.tail[: item.end()]) < list_depth
    return replace(transcript, listing=listing_of([], transcript.n)) if is_the_list else transcript


def _opening_brackets(text: bytes) -> int:
    return sum(map(text.count, b"[({"))


def _depth(text: bytes) -> int:
    return _opening_brackets(text) - sum(map(text.count, b"])}"))
