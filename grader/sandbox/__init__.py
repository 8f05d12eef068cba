"""Confined processes for student code, and the clock that watches them."""
