"""A Result as HTML and as terminal text."""
