"""`python -m verify bench`: compares classes by their time, their steps and their memory."""
