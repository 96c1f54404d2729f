"""The problem itself: the oracle, inputs, and shrinking."""
