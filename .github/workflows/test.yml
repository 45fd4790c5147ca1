name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the libraries that Qt and the browsers need
        if: runner.os == 'Linux'
        run: |
          pipx run playwright install-deps
          sudo apt-get install -qqy fonts-dejavu-core libdbus-1-3 libegl1 libgl1 libxkbcommon0
      - run: python scripts/test
