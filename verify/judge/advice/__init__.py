"""What a student is told: the known mistakes, hints, remedies, and their Chinese."""
