"""Settings for the whole suite."""

import gc

from hypothesis import HealthCheck, settings

# The same examples every run, and no limits on time, which a busy machine would trip.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile("quick")

pytest_plugins = ["tests.fixtures", "tests.selection"]


def pytest_collection_finish():
    gc.freeze()  # or else every collection of garbage walks all that was imported
    gc.set_threshold(50_000)
