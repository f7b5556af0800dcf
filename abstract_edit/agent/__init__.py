"""The graph and its stop rule."""
