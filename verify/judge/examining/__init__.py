"""Runs a built program on the tests and on extra inputs, without drawing conclusions."""
