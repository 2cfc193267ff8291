from tests.ai.conftest import level, thinker  # noqa: F401
