"""What a student runs on their own computer: `check`, and the pytest plugin."""
