"""Curate a benchmark from photos, run editors on it, and analyse the failures."""
