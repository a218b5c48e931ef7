"""The Action's last step. Only now, after the upload, may the job fail."""

import os
import sys

_REFUSED = (
    "::warning title=prigen-ci::Code scanning did not take the SARIF, which changes no verdict. It needs"
    " `security-events: write` and, in a private repository, GitHub Code Security. `upload: false` turns it off."
)


def main() -> int:
    if os.environ.get("UPLOAD_OUTCOME") == "failure":
        print(_REFUSED)
    return int(os.environ["EXIT_CODE"])


if __name__ == "__main__":
    sys.exit(main())
