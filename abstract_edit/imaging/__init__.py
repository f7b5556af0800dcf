"""Pixels only: open, save, align, measure."""
