"""Questions that can be counted. Each takes any set of `cards`, less those already `seen`."""
