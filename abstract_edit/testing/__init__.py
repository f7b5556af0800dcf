"""Fakes for testing an app, and contract suites for testing a back end."""

from abstract_edit.testing.contracts import CriticContract, EditorContract
from abstract_edit.testing.fakes import FakeCritic, FakeEditor

__all__ = ["CriticContract", "EditorContract", "FakeCritic", "FakeEditor"]
