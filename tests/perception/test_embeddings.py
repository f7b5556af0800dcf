import numpy as np
import pytest
from PIL import Image, ImageEnhance
from skimage import data

from abstract_edit.perception.embeddings import dino_features, image_text_similarity, perceptual_distance

CAT, COFFEE = Image.fromarray(data.chelsea()), Image.fromarray(data.coffee())
BRIGHTER_CAT = ImageEnhance.Brightness(CAT).enhance(1.3)


def test_features_are_unit_vectors_that_lie_close_for_like_pictures():
    cat, brighter, coffee = features = dino_features([CAT, BRIGHTER_CAT, COFFEE])
    assert np.allclose(np.linalg.norm(features, axis=1), 1, atol=1e-5)
    assert cat @ brighter > 0.9 > 0.3 > cat @ coffee
    assert dino_features([]).shape == (0, len(cat))


def test_distance_grows_with_the_change():
    assert perceptual_distance(CAT, CAT) == pytest.approx(0)
    assert 0 < perceptual_distance(CAT, BRIGHTER_CAT) < 0.2 < perceptual_distance(CAT, COFFEE)


def test_a_picture_prefers_its_own_caption_however_long_the_other():
    assert image_text_similarity(CAT, "a cat") > image_text_similarity(CAT, "a cup of coffee " * 100) + 0.03
