# A change is judged as a whole, and a deletion counts: so no file names, and no skipping.
# `verbose` shows the warnings and the unanalyzed files of a change that passes.
- id: prigen-ci
  name: prigen-ci
  description: Fails a commit that does more with personal data than privacy-labels.yml declares.
  entry: prigen-ci-hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0

- id: prigen-ci-push
  name: prigen-ci (push)
  description: Fails a push that does more with personal data than privacy-labels.yml declares.
  entry: prigen-ci-hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-push]
  minimum_pre_commit_version: 3.2.0
