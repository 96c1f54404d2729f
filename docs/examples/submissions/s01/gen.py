"""A helper that was handed in by mistake."""

print("3 50\n1 2 3")
