"""The child's side of a Python solver. It runs on the solver's interpreter: Python 3.9+, standard library only."""
