"""What every file declares and mentions, as frozen values, and an index of them for one tree."""
