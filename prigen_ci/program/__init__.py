"""The files of one tree as a whole: what a name means, what a call reaches, who uses a member."""
