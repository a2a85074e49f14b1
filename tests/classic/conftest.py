import pytest

from munchkin_nb.classic.rules import functions


@pytest.fixture(autouse=True)
def _no_function_stays_registered():
    yield
    for register in functions._FUNCTIONS.values():
        register.clear()
