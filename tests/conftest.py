import os
import signal
import tempfile

from hypothesis import HealthCheck, configuration, settings

# Children inherit these: reports in English on known lines, and a Ctrl-C that works even when
# the tests were started in the background, where it is ignored.
os.environ |= {"COLUMNS": "110", "LC_MESSAGES": "C"}
os.environ.pop("LC_ALL", None)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child would compile every library anew.
signal.signal(signal.SIGINT, signal.default_int_handler)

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
