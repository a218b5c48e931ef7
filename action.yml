name: prigen-ci
description: Fails a change when an Android app does more with personal data than its privacy-labels.yml declares.
branding:
  icon: shield
  color: green

inputs:
  path:
    description: The folder to judge, relative to the workspace. Every manifest in and below it counts.
    default: .
  manifest:
    description: Use this manifest alone. Relative to `path`.
    default: ""
  play:
    description: Also fail if this Data safety form, a CSV from the Play Console, says too little. Relative to `path`.
    default: ""
  base:
    description: Judge what was added since the merge base with this branch, tag or commit. By default the event decides.
    default: ""
  whole-tree:
    description: Judge the whole tree, whatever the event.
    default: "false"
  device:
    description: "`cpu`, or `cuda`, which installs onnxruntime-gpu in place of onnxruntime."
    default: cpu
  python:
    description: The command or path of a Python 3.11 or later that has pip. By default the Action finds or installs one.
    default: ""
  fail-on:
    description: The findings that fail the job, `error`, `warning` or `never`. A run that cannot judge always fails.
    default: error
  strict:
    description: Fail when a file that matters was not analyzed.
    default: "false"
  upload:
    description: Upload the SARIF to code scanning. A refused upload is a warning.
    default: "true"
  category:
    description: The code scanning category. By default `prigen-ci`, followed by the app's folder.
    default: ""
  token:
    description: Uploads the SARIF, and fetches history when the checkout kept no credentials.
    default: ${{ github.token }}

outputs:
  sarif-file:
    description: The path of the SARIF file. Empty if nothing could be judged.
    value: ${{ steps.judge.outputs.sarif-file }}
  errors:
    description: The number of errors.
    value: ${{ steps.judge.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.judge.outputs.warnings }}
  not-analyzed:
    description: The number of files that matter and were not analyzed.
    value: ${{ steps.judge.outputs.not-analyzed }}
  exit-code:
    description: 0 for a pass, 1 for findings that fail the job, 2 if nothing could be judged, 3 for a bug.
    value: ${{ steps.judge.outputs.exit-code }}

# Python always runs with -I, so that no module of the checkout can stand in for one of ours.
runs:
  using: composite
  steps:
    - name: Set up a Python
      id: setup
      if: inputs.python == ''
      continue-on-error: true # It has builds for GitHub's own images only. The next step also looks on PATH.
      uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
      with:
        python-version: "3.11"
        update-environment: false

    # The Linux builds of setup-python look for libpython where a hosted runner keeps it. In a container or on another
    # runner they need LD_LIBRARY_PATH. Each step sets that for itself, so that the job's other steps are left alone.
    - name: Find a Python that starts
      id: python
      shell: bash
      env:
        NAMED: ${{ inputs.python }}
        SET_UP: ${{ steps.setup.outputs.python-path }}
      run: |
        use() {
          LD_LIBRARY_PATH=$2 "$1" -I -c 'import pip, sys, venv; sys.exit(sys.version_info < (3, 11))' || return 0
          printf 'path=%s\nlibraries=%s\n' "$1" "$2" >> "$GITHUB_OUTPUT"
          exit 0
        }
        use_with_its_libraries() {
          use "$1" "$(dirname "$1")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        }
        if [ -n "$SET_UP" ]; then use_with_its_libraries "$SET_UP"; fi
        if [ -n "$NAMED" ]; then names=("$NAMED"); else names=(python3 python python3.{14,13,12,11}); fi
        for name in "${names[@]}"; do
          if found=$(command -v -- "$name"); then
            use "$found" "${LD_LIBRARY_PATH:-}"
            use_with_its_libraries "$found"
          fi
        done
        echo "::error title=prigen-ci::No Python 3.11 or later with pip starts here: install one, and name it in the input \`python\`."
        exit 2

    - name: Choose the dependencies
      id: plan
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.path }}
        LD_LIBRARY_PATH: ${{ steps.python.outputs.libraries }}
        INPUT_DEVICE: ${{ inputs.device }}
      run: '"$PYTHON" -I "$GITHUB_ACTION_PATH/prigen_ci/action/install.py" plan'

    - name: Restore the wheels
      id: restore
      if: steps.plan.outputs.installed != 'true'
      continue-on-error: true
      uses: actions/cache/restore@cdf6c1fa76f9f475f3d7449005a359c84ca0f306 # v5.0.3
      with:
        path: ${{ steps.plan.outputs.wheels }}
        key: ${{ steps.plan.outputs.key }}

    - name: Install
      if: steps.plan.outputs.installed != 'true'
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.path }}
        LD_LIBRARY_PATH: ${{ steps.python.outputs.libraries }}
        INPUT_DEVICE: ${{ inputs.device }}
      run: '"$PYTHON" -I "$GITHUB_ACTION_PATH/prigen_ci/action/install.py" install'

    - name: Save the wheels
      if: steps.plan.outputs.installed != 'true' && steps.restore.outputs.cache-hit != 'true'
      continue-on-error: true
      uses: actions/cache/save@cdf6c1fa76f9f475f3d7449005a359c84ca0f306 # v5.0.3
      with:
        path: ${{ steps.plan.outputs.wheels }}
        key: ${{ steps.plan.outputs.key }}

    - name: Judge
      id: judge
      shell: bash
      env:
        PYTHON: ${{ steps.plan.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.python.outputs.libraries }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_MANIFEST: ${{ inputs.manifest }}
        INPUT_PLAY: ${{ inputs.play }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_WHOLE_TREE: ${{ inputs.whole-tree }}
        INPUT_DEVICE: ${{ inputs.device }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_UPLOAD: ${{ inputs.upload }}
        INPUT_CATEGORY: ${{ inputs.category }}
        INPUT_TOKEN: ${{ inputs.token }}
      run: '"$PYTHON" -I -m prigen_ci.action.judge'

    - name: Upload to code scanning
      id: upload
      if: steps.judge.outputs.upload == 'true'
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@cdf488f595d80d6e07e03d4674febd5ab45fa938 # v4.37.9
      with:
        sarif_file: ${{ steps.judge.outputs.sarif-file }}
        checkout_path: ${{ steps.judge.outputs.checkout-path }}
        token: ${{ inputs.token }}

    - name: Give the verdict
      shell: bash
      env:
        PYTHON: ${{ steps.plan.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.python.outputs.libraries }}
        UPLOAD_OUTCOME: ${{ steps.upload.outcome }}
        EXIT_CODE: ${{ steps.judge.outputs.exit-code }}
      run: '"$PYTHON" -I -m prigen_ci.action.finish'
