import pytest


@pytest.fixture
def service(service):
    """The stand-in, with an answer that suits `calls.Mark`."""
    service.answer = lambda request: {"score": 7}
    return service
