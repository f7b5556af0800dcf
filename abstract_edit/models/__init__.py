"""Hosted clients: their errors, retries and cost."""
