import pytest

from tests.support.models import assign
from xueji.inference.gateway.caller import Caller


@pytest.fixture
async def provider(admin, stand_in):
    provider = stand_in()
    await assign(admin, "chat", provider, model="qwen3.6-flash")
    return provider


@pytest.fixture
def caller(runtime, admin):
    def new(*, is_awaited=True, owner=admin.id, **fields):
        return Caller(runtime, owner, "test", is_awaited, **fields)

    return new
