"""Set aside the boards that a solver shows again under a heading: those of a second method, or an example."""

from dataclasses import replace

import numpy as np

from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.boards import Keys, is_among, unpack
from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.listing import Collector
from nqueens_conformance.reading.text.lines import split
from nqueens_conformance.reading.text.searching import has_own_heading
from nqueens_conformance.reading.text.sentences import announces_an_example, names_a_method
from nqueens_conformance.reading.text.transcript import Transcript


def without_reprints(transcript: Transcript, model: Transcript) -> Transcript:
    """Keep the first section alone, if the others add nothing. `model` is a large size, which shows the usual gap."""
    printed = transcript.listing.printed
    headings = _headings(transcript, model)
    starts = sorted(headings)
    if not starts or printed is None or transcript.listing.examples or transcript.second:
        return transcript
    first, *others = np.split(printed, starts)
    if not all(_repeats(each, first, headings[start]) for each, start in zip(others, starts, strict=True)):
        return transcript
    return replace(
        transcript,
        head=b"\n".join([transcript.head, *map(as_bytes, headings.values())]),
        listing=_listing(first, transcript.n),
        gaps=[gap for gap in transcript.gaps if gap.after < starts[0]],
        tail=b"\n".join([transcript.tail, *_odd_gaps(transcript, starts)]),
        set_aside=transcript.set_aside + len(printed) - len(first),
    )


def _headings(transcript: Transcript, model: Transcript) -> dict[int, str]:
    """Give the text that opens each later section, without the boards' frame, by how many boards come before it."""
    frame = {line.outline for gap in model.gaps[:1] if gap.times > 1 for line in split(gap.text)}
    partings = [gap for gap in transcript.gaps if gap.times == 1 and has_own_heading(transcript, gap.after)]
    texts = {gap.after: "\n".join(x.text for x in split(gap.text) if x.outline not in frame) for gap in partings}
    return {after: text for after, text in texts.items() if text}


def _odd_gaps(transcript: Transcript, starts: list[int]) -> list[bytes]:
    """Text that stands only among the later boards must be accounted for all the same."""
    return [gap.text for gap in transcript.gaps if gap.after > starts[0] and gap.after not in starts]


def _repeats(section: Keys, first: Keys, heading: str) -> bool:
    """Only words can tell a second method from a fault that lists everything twice."""
    if len(section) == 1 and announces_an_example(heading):
        return bool(is_among(section, np.sort(first)).all())
    return names_a_method(heading) and np.array_equal(np.sort(section), np.sort(first))


def _listing(keys: Keys, n: int) -> Listing:
    boards = Collector(n)
    boards.add(unpack(keys, n))
    return boards.listing()
