"""Pages. Each is wrapped in `access.allow`, which says who may open it."""
