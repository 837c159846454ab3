"""From what a solver said to an Answer. docs/reading.md describes the method."""
