import tempfile

from hypothesis import HealthCheck, configuration, settings

_storage = tempfile.TemporaryDirectory(prefix="live-award-tests-")
configuration.set_hypothesis_home_dir(_storage.name)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
