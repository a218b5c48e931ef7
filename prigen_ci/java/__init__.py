"""Java text becomes facts. No tree-sitter node leaves this package."""
