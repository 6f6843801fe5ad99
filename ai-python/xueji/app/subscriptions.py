"""Who hears of which event. Every process subscribes alike, since any may publish."""

from xueji.activity import service as activity
from xueji.inference.embedding import EmbedderReady
from xueji.runtime.events import Crashed, Happened, subscribe
from xueji.search import jobs as search


def subscribe_all() -> None:
    subscribe(Happened, activity.on_happened)
    subscribe(Crashed, activity.on_crashed)
    subscribe(EmbedderReady, search.on_embedder_ready)
