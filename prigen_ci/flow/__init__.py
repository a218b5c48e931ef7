"""Where data goes inside one method."""
