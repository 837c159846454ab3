"""The ports against the goldens and the specification's invariants: the only tests that judge their mutants."""

import pytest

from nqueens_conformance.truth.verification import PORT_SIZES, verify_port
from nqueens_reference import PROGRAMS, Panic
from nqueens_reference.arrays import Array


# Small sizes are a test of their own, so that most mutants die in milliseconds.
@pytest.mark.parametrize("sizes", [PORT_SIZES[:6], PORT_SIZES[6:]], ids=["small", "large"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_port_meets_every_clause(name, sizes):
    for verification in verify_port(PROGRAMS[name], sizes):
        assert verification.ok, verification


@pytest.mark.parametrize("index", [-1, 3])
def test_a_write_out_of_range_panics_as_a_read_does(index):
    array = Array("c", 3)
    with pytest.raises(Panic, match=rf"^array c: index out of range \[{index}\]"):
        array[index] = 1
    assert list(array.values()) == [0, 0, 0]
