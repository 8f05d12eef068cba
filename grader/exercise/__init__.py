"""What an exercise is, on its public and its hidden side, and how a course is loaded."""
