from queens import solve

from nqueens_conformance.testing import conformance_tests

test_solve = conformance_tests(solve, order="lex")
