"""Downloads in, grade files out."""
