import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.perception.edges import Diffuser, Guide, grid, to_lab

TWO_TONES = np.full((100, 120, 3), (0.4, 0.6, 0.9), np.float32)
TWO_TONES[50:] = (0.2, 0.3, 0.1)


def test_evidence_spreads_through_a_smooth_region_and_stops_at_its_edge():
    stripes = np.zeros((100, 120), np.float32)
    stripes[:50, ::2] = 1
    evened = Diffuser(to_lab(TWO_TONES))(stripes)
    assert np.allclose(evened[:50], 0.5, atol=0.05)
    assert evened[50:].max() < 0.01


def test_a_blurred_mask_is_drawn_to_the_edge():
    rough = np.repeat(np.clip((54 - np.arange(100, dtype=np.float32)) / 9, 0, 1)[:, None], 120, 1)
    mask = Guide(TWO_TONES, radius=5, noise=0.02)(rough)
    assert mask[49].min() > 0.8
    assert mask[50].max() < 0.2


@given(st.integers(1, 50_000), st.integers(1, 50_000))
@settings(derandomize=True, deadline=None)
def test_a_grid_costs_the_same_for_any_shape(width, height):
    columns, rows = grid((width, height), 400)
    assert 360 <= columns * rows <= 440
