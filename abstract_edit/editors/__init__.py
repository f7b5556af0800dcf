"""Back ends that make an attempt from a plan."""
