"""What a question worked by hand is, and how its typed answers are read."""
