"""Source code as plain facts that no language's grammar shows through."""
