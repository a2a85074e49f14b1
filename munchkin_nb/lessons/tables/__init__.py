"""A former home of names that are still public."""
