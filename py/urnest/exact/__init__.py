"""The solvers: integers and fractions, no input or output."""
