"""A model of a Gradle project, read from the text of its build files. Gradle is never run."""
