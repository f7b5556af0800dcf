"""Named masks and embeddings, from small local encoders."""
