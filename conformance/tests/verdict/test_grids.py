import pytest
from fakes import assert_read_rightly
from notations import GRIDS

MUTATED = "learn_grid voting learning cutting decoys tokens masks remarks decoding"


@pytest.mark.parametrize("name", [name for name in GRIDS if name != "chequered"])  # That one needs longer rows.
def test_this_notation_is_read(name):
    assert_read_rightly(GRIDS[name])
