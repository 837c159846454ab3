"""Start a solver under limits and hand back what it said. This contains accidents; it is not a sandbox."""
