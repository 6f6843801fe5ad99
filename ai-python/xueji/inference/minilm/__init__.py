"""The local embedder: multilingual MiniLM, converted once to 8-bit ONNX so that it needs no PyTorch."""
