"""The manifest, and the verdict."""
