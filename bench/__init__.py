"""Benchmarks. `make bench` runs them all, and `make bench ARGS=solvers` one group."""
