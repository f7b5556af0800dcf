"""The graph's steps, one to a file."""
