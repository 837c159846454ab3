"""Read what a solver printed, by a notation that is learnt from its first outputs."""

from nqueens_conformance.reading.text.blocks import blocks_of
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.reader import TextReader

__all__ = ["Output", "TextReader", "blocks_of"]
