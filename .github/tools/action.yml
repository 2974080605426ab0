name: Tools
description: Node, micromamba, and a cache of the tools and crates that the build fetches

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
        generate-run-shell: false
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/daldosa
          ~/.cargo/registry
          /usr/local/cargo/registry
        # By job, since a tool that was compiled on Ubuntu may not run on Debian.
        key: tools-${{ github.job }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/setup/tools.ts') }}
        restore-keys: tools-${{ github.job }}-
