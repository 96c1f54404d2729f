"""The lessons. Each .py file is a class to read, and each .cpp file a whole program."""
