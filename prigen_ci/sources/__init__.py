"""Where personal data enters a program."""
