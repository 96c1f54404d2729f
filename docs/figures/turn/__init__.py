"""The page "Your turn". `page` and `starters` make it, and the rest runs in the browser."""
