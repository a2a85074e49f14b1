import pytest

from munchkin_nb.core.registry import REGISTERED


@pytest.fixture(autouse=True)
def _leave_no_ruleset():
    yield
    for name in REGISTERED.keys() - REGISTERED.built_in:
        del REGISTERED[name]
