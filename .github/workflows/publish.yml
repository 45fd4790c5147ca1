# Puts the desk and the lab on the repository's GitHub Pages site, and attaches both to the release.
# In the repository's settings, Pages must have "GitHub Actions" as its source, and the
# github-pages environment must allow the release's tag.
name: publish

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Make the pages
        run: |
          mkdir site
          mazemouse desk -o site/desk.html
          mazemouse lab -o site/lab.html
          cp site/desk.html site/index.html
      - name: Attach them to the release
        if: github.event_name == 'release'
        run: gh release upload "$TAG" site/desk.html site/lab.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
