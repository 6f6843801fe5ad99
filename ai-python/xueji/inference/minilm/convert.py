"""Turns a BERT encoder's weights into an ONNX graph with 8-bit matrices.

The table of token vectors is four fifths of the model. It stays outside the graph as a NumPy file, which
every process maps and so shares. Quantising each matrix as it is read keeps the conversion's memory low.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from xueji.inference.minilm import files

# Seven bits, not eight: on processors without VNNI, ONNX Runtime sums pairs of products in 16 bits.
MATRIX_RANGE = 63
TOKEN_RANGE = 127
TOKENS_AT_ONCE = 10_000


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / files.CONFIG).read_bytes())
    with safe_open(source / files.WEIGHTS, "np") as weights:
        _write_token_table(weights.get_slice("embeddings.word_embeddings.weight"), target)
        onnx.save(_Encoder(weights, config).build(), target / files.ENCODER)
    shutil.copyfile(source / files.TOKENIZER, target / files.TOKENIZER)


def _quantise(rows: NDArray[np.float32], limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = (np.abs(rows).max(axis=1) / limit).clip(min=1e-12).astype(np.float32)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def _write_token_table(table: Any, target: Path) -> None:
    size = table.get_shape()[0]
    parts = [
        _quantise(table[start : min(start + TOKENS_AT_ONCE, size)], TOKEN_RANGE)
        for start in range(0, size, TOKENS_AT_ONCE)
    ]
    np.save(target / files.TOKEN_VECTORS, np.concatenate([vectors for vectors, _ in parts]))
    np.save(target / files.TOKEN_SCALES, np.concatenate([scales for _, scales in parts]))


class _Encoder:
    """Builds the graph from one text's token vectors to its hidden states."""

    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def build(self) -> onnx.ModelProto:
        positions = self._weights.get_tensor("embeddings.position_embeddings.weight")
        first_segment = self._weights.get_tensor("embeddings.token_type_embeddings.weight")[0]
        placement = self._node("Gather", self._constant(positions + first_segment), "positions")
        hidden = self._add_and_normalise("tokens", placement, "embeddings")
        for number in range(self._config["num_hidden_layers"]):
            hidden = self._layer(hidden, f"encoder.layer.{number}")
        shape: list[int | str] = [1, "length", self._config["hidden_size"]]
        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "length"]),
        ]
        output = helper.make_tensor_value_info(hidden, TensorProto.FLOAT, shape)
        graph = helper.make_graph(self._nodes, "encoder", inputs, [output], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _layer(self, hidden: str, name: str) -> str:
        projections = [
            self._dense(hidden, f"{name}.attention.self.{part}") for part in ("query", "key", "value")
        ]
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", *projections, domain="com.microsoft", num_heads=heads)
        attended = self._dense(attended, f"{name}.attention.output.dense")
        hidden = self._add_and_normalise(attended, hidden, f"{name}.attention.output")
        widened = self._node(
            "Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain="com.microsoft"
        )
        return self._add_and_normalise(self._dense(widened, f"{name}.output.dense"), hidden, f"{name}.output")

    def _dense(self, value: str, name: str) -> str:
        matrix, scales = _quantise(self._weights.get_tensor(f"{name}.weight"), MATRIX_RANGE)
        operands = self._constant(matrix.T), self._constant(scales), "", self._weight(f"{name}.bias")
        return self._node("DynamicQuantizeMatMul", value, *operands, domain="com.microsoft")

    def _add_and_normalise(self, value: str, residual: str, name: str) -> str:
        gain, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        total = self._node("Add", value, residual)
        return self._node("LayerNormalization", total, gain, bias, epsilon=self._config["layer_norm_eps"])

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def _weight(self, name: str) -> str:
        return self._constant(self._weights.get_tensor(name))

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name
