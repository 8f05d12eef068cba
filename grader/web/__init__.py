"""The site: students submit in a browser, and staff run the course there."""
