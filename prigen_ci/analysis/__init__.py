"""Trees in, labelled segments out. It holds the cache and the pool of processes, and knows of no command."""
