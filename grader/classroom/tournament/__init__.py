"""A round robin among the players that a class handed in, and its page of standings."""
