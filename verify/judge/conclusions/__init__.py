"""What was found out about a program, and which of it stands."""
