"""Python steps: code over earlier results, run in a sandbox and tested for typed constants."""
