"""The catalogue of mistakes, and the wrong models that act them out."""
