"""Read what a function returned, by matching it against a closed set of shapes.

A value has the JSON form that `solvers/protocol.py` describes, whatever language it came from.
"""
