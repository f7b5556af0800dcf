"""What the loop counts on from any editor or critic. Subclass a suite, and give it your back end:

class TestMyEditor(EditorContract):
    @pytest.fixture
    def editor(self):
        return MyEditor()
"""

import io
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageChops

from abstract_edit.api.studio import Studio
from abstract_edit.core.plan import WHOLE_FRAME, Plan
from abstract_edit.core.protocols import Critic, Edited, Editor, Scene, abilities
from abstract_edit.ledger import Ledger
from abstract_edit.store import MemoryStore
from abstract_edit.testing.fakes import FakeCritic, FakeEditor

REQUEST = "make it warmer"


def scene(size: tuple[int, int] = (192, 128), seed: int = 0) -> Scene:
    """A small picture with colour and detail, and a meter with no budget."""
    fractal = Image.effect_mandelbrot(size, (-1.6, -0.9, 0.5, 0.9), 40).point(lambda level: 60 + level // 2)
    ramps = [Image.linear_gradient("L").rotate(turn).resize(size).point(lambda v: 70 + v // 2) for turn in (0, 90)]
    image = Image.merge("RGB", [fractal, *ramps])
    return Scene(image, REQUEST, Ledger(MemoryStore()).meter("edit"), full_size=size, seed=seed)


def _picture(editor: Editor, given: Scene) -> Image.Image:
    controls = {WHOLE_FRAME: {control.name: control.high / 2 for control in abilities(editor).controls[:1]}}
    answer = editor.edit(given, Plan(general="Warm the light.", controls=controls))
    image = answer.image if isinstance(answer, Edited) else answer
    return Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image


class EditorContract:
    def test_it_makes_a_new_picture_and_leaves_the_original_alone(self, editor: Editor) -> None:
        given = scene()
        before = given.image.tobytes()
        assert _picture(editor, given).convert("RGB").tobytes() != before
        assert given.image.tobytes() == before

    def test_it_takes_a_tiny_image_and_a_panorama(self, editor: Editor) -> None:
        for size in [(9, 7), (640, 40)]:
            assert min(_picture(editor, scene(size)).size) > 0

    def test_calls_at_once_do_not_disturb_each_other(self, editor: Editor) -> None:
        scenes = [scene((192, 128)), scene((128, 192), seed=1)]
        with ThreadPoolExecutor() as pool:
            wide, tall = pool.map(lambda each: _picture(editor, each), scenes)
        assert wide.width > wide.height
        assert tall.height > tall.width

    def test_its_attempt_comes_back_at_the_size_of_the_photo_with_its_call_counted(self, editor: Editor) -> None:
        photo = scene().image
        critic = "local" if abilities(editor).controls else FakeCritic()
        keep = Image.new("L", photo.size)  # keeping a corner holds any picture, however wild, to the frame
        keep.paste(255, (0, 0, 8, 8))
        result = Studio(editor, critic).edit(photo, REQUEST, rounds=1, keep_mask=keep)
        assert result.image.size == photo.size
        assert result.image.getpixel((4, 4)) == photo.getpixel((4, 4))
        assert result.usage.editor_calls == 1


class CriticContract:
    def test_its_rubric_wants_something_and_names_each_entity_once(self, critic: Critic) -> None:
        entities = critic.write_rubric(scene(), None).entities
        assert any(entity.expect == "change" for entity in entities)
        assert len({entity.name for entity in entities}) == len(entities)

    def test_it_judges_every_entity_and_says_how_or_says_why_not(self, critic: Critic) -> None:
        given = scene()
        warmer = FakeEditor().edit(given, Plan(general=REQUEST))
        scored = Studio("grade", critic, FakeCritic()).score(given.image, warmer, REQUEST).record
        if scored.score is None:
            assert scored.unscored
            return
        assert scored.rubric and scored.method and scored.diagnosis and scored.rationale
        judged = [verdict.entity for verdict in scored.verdicts if not verdict.new]
        assert judged == [entity.name for entity in scored.rubric.entities]

    def test_its_preference_does_not_follow_the_order_shown(self, critic: Critic) -> None:
        given = scene()
        rubric = critic.write_rubric(given, None)
        warmer = FakeEditor().edit(given, Plan(general=REQUEST))
        colder = ImageChops.add(given.image, Image.new("RGB", given.image.size, (0, 0, 40)))
        assert critic.compare(given, rubric, warmer, colder).winner == "first"
        assert critic.compare(given, rubric, colder, warmer).winner == "second"
