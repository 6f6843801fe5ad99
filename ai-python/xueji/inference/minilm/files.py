"""Which model it is, and where its files are."""

from pathlib import Path

NAME = "paraphrase-multilingual-MiniLM-L12-v2"
REPOSITORY = f"sentence-transformers/{NAME}"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"

# Stored with every vector. It has to change whenever the same text would get a different vector.
MODEL_ID = f"{NAME}.int8"

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
TOKENIZER = "sentencepiece.bpe.model"
SOURCE_FILES = (CONFIG, TOKENIZER, WEIGHTS)

ENCODER = "encoder.onnx"
TOKEN_VECTORS = "token_vectors.npy"
TOKEN_SCALES = "token_scales.npy"


def converted(models_dir: Path) -> Path:
    """It comes into being by a rename, so it is whole whenever it exists."""
    return models_dir / MODEL_ID
