"""From a solver to a Report: which cases to ask, and in what order. Every front end calls `certification.py`."""
