"""Settings for the whole suite."""

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no deadline: a busy machine is not a failure.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite runs on up to four cores. Tests that are named run in this process."""
    cores = yield
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else min(cores, 4)
