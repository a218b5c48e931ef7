"""The jobs that the commands run: they join git, the analysis, the model and the verdict."""
