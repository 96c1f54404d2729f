"""The findings about a program, and the report that is made from them."""
