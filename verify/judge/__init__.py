"""`python -m verify check`: judges a program, shrinks its failure and names its mistake."""
