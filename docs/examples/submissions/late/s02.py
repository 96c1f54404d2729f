"""A program that was not finished."""

n, w = map(int, input().split())
for score in
