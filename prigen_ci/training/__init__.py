"""Data sets, training, evaluation and export. Nothing else may import torch or onnx."""
