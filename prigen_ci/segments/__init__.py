"""Flows inside methods become segments of up to three hops."""
