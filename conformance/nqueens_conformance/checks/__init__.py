"""One small pure function per clause: (Case, Answer, Expected) -> Finding | None."""
