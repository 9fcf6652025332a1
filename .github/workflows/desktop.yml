name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  electron:
    name: Window tests in Electron (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TILEWRIGHT_REQUIRE_ELECTRON: 1
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron
      # One at a time, since the windows share a clipboard and the keyboard's focus.
      - if: runner.os != 'Linux'
        run: npx playwright test --project electron --workers 1
      - if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
            npx playwright test --project electron --workers 1
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  installers:
    name: Installers (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Or a pull request's macOS build is not even signed ad hoc. This job holds no certificate.
      CSC_FOR_PULL_REQUEST: true
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - if: runner.os != 'Linux'
        run: npm run installers
      - if: runner.os == 'Linux'
        run: >-
          npm run installers -- --linux AppImage deb
          "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          "-c.linux.maintainer=$GITHUB_REPOSITORY_OWNER"
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          path: installers/Tilewright-*
          if-no-files-found: error

  install:
    name: Installs with npm
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run test:install
