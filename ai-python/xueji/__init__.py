"""Xueji: a study workbench that answers from your own materials."""

import os

# ONNX Runtime reports to Microsoft, and the hub's client to Hugging Face, unless told before they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

# Left over from another project, these would send each graph's state to LangSmith, or stop it from running.
for _name in ("TRACING", "TRACING_V2", "HANDLER"):
    os.environ.pop(f"LANGSMITH_{_name}", None)
    os.environ.pop(f"LANGCHAIN_{_name}", None)
