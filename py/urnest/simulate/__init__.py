"""Experiments in NumPy. They play by the rules of each game, and borrow no formula from the solvers."""
