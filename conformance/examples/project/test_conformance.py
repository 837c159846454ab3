from queens import solve

from nqueens_conformance.testing import conformance_tests

test_solve = conformance_tests(solve, order="lex")

# Coverage and mutmut see only what runs in pytest's own process.
test_solve_in_process = conformance_tests(solve, in_process=True, order="lex", sizes="1..6")
