"""A gate that fails a commit when an Android app does more with personal data than it declares."""

import os

__version__ = "0.1.0"

# onnxruntime reads this once, on import. Its API switch comes too late to stop the first report.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
