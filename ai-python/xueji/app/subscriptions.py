"""Who hears of which event. Every process subscribes alike, since any may publish."""

from xueji.activity import service as activity
from xueji.inference import jobs as inference
from xueji.inference.embedding import EmbedderChanged
from xueji.inference.providers.service import ModelsChanged
from xueji.library.summaries import jobs as summaries
from xueji.runtime.events import Crashed, Happened, subscribe
from xueji.search import jobs as search


def subscribe_all() -> None:
    subscribe(Happened, activity.on_happened)
    subscribe(Crashed, activity.on_crashed)
    subscribe(EmbedderChanged, search.catch_up)
    subscribe(ModelsChanged, inference.on_models_changed)
    subscribe(ModelsChanged, search.catch_up)
    subscribe(ModelsChanged, summaries.on_models_changed)
