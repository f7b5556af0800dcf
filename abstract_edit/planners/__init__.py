"""Back ends that turn a rubric and its history into plans."""
