"""A helper that was submitted by mistake."""

print("3 50\n1 2 3")
