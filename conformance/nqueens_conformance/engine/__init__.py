"""Which cases to ask. Only this package calls a solver, and it owns every loop."""
