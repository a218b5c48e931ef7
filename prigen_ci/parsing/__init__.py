"""What the front ends share: running a grammar, and confining what it rejects to one member."""
