"""The problem itself: the oracle, inputs, shrinking, and models that get it wrong."""
