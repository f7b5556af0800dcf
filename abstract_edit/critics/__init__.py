"""Back ends that write a rubric and judge attempts by it."""
