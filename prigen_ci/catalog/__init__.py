"""What Android and its libraries do, as data files: sources, sinks, recipients and library calls."""
