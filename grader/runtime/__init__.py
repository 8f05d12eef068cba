"""What runs beside student code. Standard library only, and it never sees an answer."""
