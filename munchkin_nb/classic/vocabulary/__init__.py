"""The words that cards are written in: what each effect means, and reading and writing its phrases."""
