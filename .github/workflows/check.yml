name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian 12, which .ci/run is written for and tested on.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 2g
    env:
      # Firefox will not run as root in a home that belongs to the runner's user.
      HOME: /root
    steps:
      - uses: actions/checkout@v6
      - name: Let git and Cargo read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/tools
      - run: .ci/run
