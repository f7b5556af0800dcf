"""What the local critic and planner know: reading a request as looks, and measuring them."""
