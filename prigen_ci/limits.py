"""The limits on source files. Each lies far above real code."""

MAX_FILE_BYTES = 16 * 2**20
MAX_DEPTH = 3000
RECURSION = 20 * MAX_DEPTH
"""The Python frames that the deepest allowed code can need."""

TOO_LARGE = f"larger than {MAX_FILE_BYTES // 2**20} MiB"
TOO_DEEP = f"nested more than {MAX_DEPTH:,} levels deep"
