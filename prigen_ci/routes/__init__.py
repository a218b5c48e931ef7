"""Flows inside methods become routes from each source, through any number of methods."""
