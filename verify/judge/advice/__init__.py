"""What a student is told: the known mistakes, hints, and faster or correct programs."""
