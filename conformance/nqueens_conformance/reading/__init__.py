"""Turn what a solver said into an Answer. Other layers import from here alone."""

from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.reader import Reader
from nqueens_conformance.reading.saved import SavedAnswer, read_saved
from nqueens_conformance.reading.text.blocks import BLOCK, blocks_of, peek
from nqueens_conformance.reading.text.drawings import holds_a_drawing
from nqueens_conformance.reading.text.notation import parse_notation
from nqueens_conformance.reading.text.plain_totals import plain_totals
from nqueens_conformance.reading.text.sections import parts_of, sections_of, sizes_named, wording_of
from nqueens_conformance.reading.text.sentences import is_refusal, missing_values

__all__ = [
    "BLOCK",
    "Reader",
    "ReadingOptions",
    "SavedAnswer",
    "blocks_of",
    "holds_a_drawing",
    "is_refusal",
    "missing_values",
    "parse_notation",
    "parts_of",
    "peek",
    "plain_totals",
    "read_saved",
    "sections_of",
    "sizes_named",
    "wording_of",
]
