"""Prints docs/graphs.md from the graphs' own edges."""

from langchain_core.runnables.graph import Graph

from xueji.agent.graph import wiring as turn
from xueji.agent.tailoring.graph import TAILORING
from xueji.practice.coach import graph as coach
from xueji.resumes.rewriting import graph as rewrite
from xueji.reviews.generation.graph import wiring as cards

INTRODUCTION = """# Graphs

`.venv/bin/python scripts/draw_graphs.py > docs/graphs.md` draws these from the code.
A `wait` is an interrupt. Any node of a turn may also go straight to `answer`; only the usual way, from
`execute`, is drawn."""


def drawn(graph: Graph) -> str:
    followers: dict[str, list[str]] = {name: [] for name in graph.nodes}
    for edge in graph.edges:
        if edge.target != "answer" or edge.source == "execute":
            followers[edge.source].append(edge.target)
    lines = "".join(f"  {name} --> {' & '.join(sorted(ways))}\n" for name, ways in followers.items() if ways)
    ends = lines.replace("__start__", "START([start])").replace("__end__", "END([end])")
    return f"```mermaid\ngraph TD\n{ends}```"


def main() -> None:
    print(INTRODUCTION)
    for title, page, graph in (
        ("A turn of the agent", "agent.md", turn.build_graph().compile().get_graph()),
        ("Tailoring a resume", "agent-jobs.md", TAILORING.get_graph()),
        ("Making cards", "cards.md", cards.build_graph().compile().get_graph()),
        ("The guided rewrite", "claims.md", rewrite.build_graph().compile().get_graph()),
        ("The coach", "practice.md", coach.build_graph().compile().get_graph()),
    ):
        print(f"\n## {title}\n\n[What the nodes do.]({page})\n\n{drawn(graph)}")


if __name__ == "__main__":
    main()
