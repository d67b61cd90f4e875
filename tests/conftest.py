import fcntl
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from urnest.app.shared.puzzle_table import answering
from urnest.app.state import solver
from urnest.site.build import build

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.register_profile("deep", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")

# So that a short solve ends in its first turn, even on a busy machine.
solver.SECONDS_IN_A_TURN, solver.FIRST_IN_LINE, solver.LATER_TURN = 0.1, 20, 2
answering.PAUSES_SKIPPED = 20

FEW_SHUFFLES = 3
BROWSER_TESTS = Path(__file__).parent / "e2e"


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker("browser")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The built site. The first worker that needs it builds it for them all, so no test may change it."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "www/class/odds"
    with (shared / "build.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            build(folder, shuffles=FEW_SHUFFLES)
    return folder
