name: Tools
description: Node, and a cache of the tools and crates that the build fetches

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
        cache: npm
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/daldosa
          ~/.cargo/registry
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup/tools.ts') }}
        restore-keys: tools-${{ runner.os }}-
