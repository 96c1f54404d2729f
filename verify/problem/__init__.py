"""The problem itself: the oracle, inputs, shrinking, and deliberately wrong solvers."""
