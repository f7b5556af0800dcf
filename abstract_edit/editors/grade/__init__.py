"""The keyless editor: a photographer's sliders, for the whole frame and for each entity's mask."""

from abstract_edit.editors.grade.editor import GradeEditor

__all__ = ["GradeEditor"]
