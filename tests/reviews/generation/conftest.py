import pytest

from tests.support.card_model import CardModel
from tests.support.models import assign


@pytest.fixture
def auto_cards():
    return True


@pytest.fixture
async def use_model(admin, stand_in):
    """Puts a `CardModel` with the given overrides behind the gateway."""
    provider = stand_in("deepseek")
    await admin.put("/models/limits", writesSummaries=False)

    async def use(**overrides):
        provider.chat = model = CardModel(**overrides)
        model.provider = provider
        await assign(admin, "chat", provider)
        return model

    return use
