name: Test and pack

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-pack:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Let Chromium's sandbox use user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Check the format, lint and types
        if: runner.os == 'Linux'
        run: |
          npm run format -- --check
          npm run lint
          npm run types
      - run: npm test
      - run: npm run e2e
      # A Debian package must name a home page.
      - run: npm pkg set homepage=${{ github.server_url }}/${{ github.repository }}
      - run: npm run package
      - run: npm run e2e:package
      - uses: actions/upload-artifact@v4
        with:
          name: path-manager-${{ runner.os }}
          path: dist/path-manager-*
          if-no-files-found: error
