# Publishes the site on GitHub Pages, with a zip of it for hosts who have no Rust.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/tools
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          # Link previews need the picture's whole address.
          DALDOSA_SITE: ${{ steps.pages.outputs.base_url }}
      - name: Zip the site
        run: |
          cp -r dist daldosa
          zip -qr dist/daldosa.zip daldosa
      - uses: actions/upload-artifact@v7
        with:
          name: daldosa
          path: daldosa
      # A deployment replaces the whole site, and open pages still ask for their own build's files.
      - name: Keep the assets of earlier builds
        run: npx tsx scripts/keep-assets.ts "$LIVE_SITE"
        env:
          LIVE_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
