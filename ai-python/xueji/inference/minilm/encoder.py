"""Runs the converted model."""

import math
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import sentencepiece
from numpy.typing import NDArray

from xueji.inference.minilm import files

# The model was trained on 128 tokens, with these two around the text.
WINDOW = 126
START, END, UNKNOWN = 0, 2, 3


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Spinning threads would take the cores that PostgreSQL and the other workers need.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Both libraries are given bytes, which spares them Chinese paths on Windows.
        self._session = onnxruntime.InferenceSession(
            (folder / files.ENCODER).read_bytes(), options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = sentencepiece.SentencePieceProcessor(
            model_proto=(folder / files.TOKENIZER).read_bytes()
        )
        self._vectors = np.load(folder / files.TOKEN_VECTORS, mmap_mode="r")
        self._scales = np.load(folder / files.TOKEN_SCALES)

    def embed(self, text: str) -> NDArray[np.float32]:
        """A unit vector: the mean over windows of equal length, so that no part of the text is cut off."""
        # The model's ids are SentencePiece's plus one, except for the unknown token.
        ids = np.array([piece + 1 if piece else UNKNOWN for piece in self._tokenizer.encode(text)], np.int64)
        windows = np.array_split(ids, max(1, math.ceil(len(ids) / WINDOW)))
        return _unit(np.sum([_unit(self._embed_window(window)) for window in windows], axis=0))

    def _embed_window(self, window: NDArray[np.int64]) -> NDArray[np.float32]:
        # One at a time: a batch is no faster, and would make a vector depend on its neighbours.
        ids = np.concatenate(([START], window, [END]), dtype=np.int64)
        tokens = self._vectors[ids] * self._scales[ids, None]
        positions = np.arange(len(ids), dtype=np.int64)
        (hidden,) = self._session.run(None, {"tokens": tokens[None], "positions": positions[None]})
        mean: NDArray[np.float32] = hidden[0].mean(axis=0)
        return mean


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return vector / np.float32(np.linalg.norm(vector))


@cache
def load(folder: Path) -> Encoder:
    return Encoder(folder)
