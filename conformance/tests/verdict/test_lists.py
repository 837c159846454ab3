import pytest
from fakes import assert_read_rightly
from notations import LISTS

MUTATED = "learn_items voting learning cutting decoys tokens masks remarks transcript"


@pytest.mark.parametrize("name", LISTS)
def test_this_notation_is_read(name):
    assert_read_rightly(LISTS[name])
