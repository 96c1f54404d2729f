"""The three programs that speed targets are ratios of. Do not tune them."""
