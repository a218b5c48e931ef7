"""Which files a project has, and their text: on disk, at a revision or in the index."""
