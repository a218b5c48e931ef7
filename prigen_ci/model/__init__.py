"""Segments become tensors, scores and statements. Runs on onnxruntime alone."""
