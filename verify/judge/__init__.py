"""`python -m verify check`: judges a program, shrinks a failing input and names the mistake."""
