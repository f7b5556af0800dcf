from tests.standins.calls import service  # noqa: F401
