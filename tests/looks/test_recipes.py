import pytest

from abstract_edit.core.rubric import Wish
from abstract_edit.editors.grade import GradeEditor
from abstract_edit.looks.measures import MEASURES
from abstract_edit.looks.recipes import looks
from abstract_edit.perception.segmenter import SORTS
from tests.looks.studio import Sitting, landscape


@pytest.mark.parametrize("name", looks())
def test_a_look_names_only_what_exists(name):
    look, controls = looks()[name], {control.name for control in GradeEditor.abilities.controls}
    assert {*look.sorts, look.needs} <= {*SORTS, None}
    assert look.opposite in {*looks(), None}
    for recipe in look.recipes(None).values():
        assert recipe.aims.keys() <= MEASURES.keys()
        assert {*recipe.sliders, *(aim.via for aim in recipe.aims.values() if aim.via)} <= controls


@pytest.mark.parametrize("name", [name for name, look in looks().items() if not look.needs])
def test_a_look_can_be_reached_and_doing_nothing_fails_it(name, monkeypatch):
    image, masks = landscape()
    sitting = Sitting.of(monkeypatch, image, [Wish(look=name)], masks)
    done, undone = sitting.judge(sitting.repaired()), sitting.judge(image)
    assert done.score >= 7
    assert done.audit.improves
    assert undone.score < 4
    assert not undone.audit.improves
