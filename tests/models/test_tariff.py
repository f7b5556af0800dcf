"""What calls cost, and that a budget holds."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.core.errors import BudgetError
from abstract_edit.core.usage import FREE
from abstract_edit.editors.gemini import GeminiEditor
from abstract_edit.models.endpoint import Endpoint, Rates
from abstract_edit.models.openai import openai_chat
from abstract_edit.models.tariff import Tariff, Tokens
from tests.standins.calls import PatientMeter, build, use
from tests.standins.faults import ROUTES


@pytest.mark.parametrize(
    ("model", "full_size", "picture_usd"),
    [(None, (960, 640), 0.0336), (None, (6000, 4000), 0.0504), ("gemini-3-pro-image", (6000, 4000), 0.1344)],
)
def test_a_gemini_picture_costs_its_published_price(model, full_size, picture_usd, service):
    meter = PatientMeter()
    use(GeminiEditor(model, Endpoint()), meter, full_size=full_size)
    assert picture_usd < meter.costs[0] < picture_usd + 0.005


def test_an_openai_picture_is_priced_by_each_kind_of_token(service):
    meter = PatientMeter()
    use(build("openai edit"), meter)
    assert meter.costs == [pytest.approx((8 * 5 + 1120 * 8 + 1756 * 30) / 1e6)]


def test_the_users_price_overrules_the_listed_one(service):
    meter = PatientMeter()
    use(build("gemini edit", rates=Rates(0, 0, 1000)), meter)
    assert meter.costs == [pytest.approx(1.12)]


@pytest.mark.parametrize("route", ROUTES)
def test_a_reply_without_usage_costs_its_worst_case(route, service):
    service.inject("no_usage", nth=2)
    backend, meter = build(route), PatientMeter()
    use(backend, meter)
    use(backend, meter)
    assert 0 < meter.costs[0] < meter.costs[1] <= backend.about.price.worst


def test_an_unknown_price_is_none_and_refuses_a_budget_before_any_call(service):
    chat, meter = openai_chat("my-own-vlm", Endpoint()), PatientMeter()
    with pytest.raises(BudgetError, match="--price"):
        use(chat, PatientMeter(budget=5))
    assert service.requests == []
    use(chat, meter)
    assert (chat.about.price, meter.costs) == (None, [None])


def test_ollama_is_free_even_on_a_budget_of_nothing(service):
    chat, meter = build("ollama chat"), PatientMeter(budget=0)
    use(chat, meter)
    assert (chat.about.price, meter.costs) == (FREE, [0])


def test_a_budget_holds_across_threads_retries_and_lost_replies(service):
    service.inject("dropped", nth=range(2, 99, 5))
    chat, meter = build("gemini chat"), PatientMeter(budget=0.25)

    def spend(_):
        with pytest.raises(BudgetError):
            while True:
                use(chat, meter)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(spend, range(4)))
    assert 0.15 < sum(meter.costs) <= 0.25


@settings(derandomize=True, deadline=None)
@given(
    st.builds(Rates, *[st.floats(0, 500)] * 3) | st.none(), st.integers(0, 5000), st.integers(0, 4096), st.floats(0, 1)
)
def test_no_reply_within_the_cap_costs_more_than_the_worst_case(rates, read, written, image_share):
    tariff = Tariff("gemini-nano-banana-2.1", "google", rates)
    cost = tariff.cost(Tokens(read, written, image_output=int(written * image_share)))
    assert cost <= tariff.worst(Tokens(5000, 4096, image_output=4096)) + 1e-12
