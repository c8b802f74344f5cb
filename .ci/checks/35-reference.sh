#!/usr/bin/env bash
# The API reference builds, and every public name has a comment.
set -euo pipefail
docs/reference/run
