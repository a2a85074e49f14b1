"""The served site, and the care of its notebooks. Only `limits` and `store` are light enough for a kernel."""

__all__: list[str] = []
