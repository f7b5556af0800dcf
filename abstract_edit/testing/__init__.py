"""Fakes and contract suites for authors of back ends."""
