import pytest
from hypothesis import HealthCheck, settings

from urnest.site.build import build

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.register_profile("deep", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "class" / "odds"
    build(folder)
    return folder
