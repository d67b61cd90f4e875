from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.register_profile("deep", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")
