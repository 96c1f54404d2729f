"""The verifier's command line."""
