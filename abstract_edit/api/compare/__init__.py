"""Was the loop worth it? Five ways to spend edits, before one judge."""
