# Checked with actionlint. It has not been run.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, wheels: windows, script: build_windows.py }
          - { os: macos-15, wheels: aarch64-apple-darwin, script: build_app.py }
          - { os: macos-15-intel, wheels: x86_64-apple-darwin, script: build_app.py }
          # The oldest that Qt supports, because the app needs a system at least as new.
          - { os: ubuntu-22.04, wheels: x86_64-manylinux_2_35, script: build_app.py }
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.0"
      WHEELS: ${{ matrix.wheels }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          read -ra packages < <(python -c 'from editor.launch import DEBIAN_PACKAGES as p; print(p)')
          sudo apt-get update
          sudo apt-get install -y "${packages[@]}" fonts-noto-core fonts-noto-cjk

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - name: Test
        run: |
          python -m pip install -e ".[test]"
          python -m pytest -n 3

      # In a venv of its own, with wheels for the oldest system that we support and not for this one.
      - name: Build
        run: |
          python -m pip install uv
          python -m uv venv --python "$(python -c 'import sys; print(sys.executable)')" .venv-app
          python -m uv pip install --python .venv-app --python-platform "$WHEELS" ".[app]"
          if [ "$RUNNER_OS" = Windows ]; then bin=Scripts; else bin=bin; fi
          ".venv-app/$bin/python" packaging/${{ matrix.script }}

      # An artifact keeps neither links nor the right to run a file.
      - name: Pack
        if: runner.os != 'Windows'
        run: tar -czf "dist/WordSearchStudio-$WHEELS.tar.gz" -C dist "Word Search Studio"

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/WordSearchStudio-*
          if-no-files-found: error
