"""How far data is followed, and the limits on source files, which lie far above real code."""

MAX_HOPS = 3
MAX_FILE_BYTES = 16 * 2**20
MAX_DEPTH = 3000
RECURSION = 20 * MAX_DEPTH
"""The Python frames that the deepest allowed code can need."""

TOO_LARGE = f"larger than {MAX_FILE_BYTES // 2**20} MiB"
TOO_DEEP = f"nested more than {MAX_DEPTH:,} levels deep"
