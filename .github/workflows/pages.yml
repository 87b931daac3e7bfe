name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/pocket-duels
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: build-
      - run: SITE_URL=${SITE_URL:-$(scripts/lib/pages-url "$GITHUB_REPOSITORY")} scripts/test
        env:
          CHROME: /usr/bin/google-chrome
          SITE_URL: ${{ vars.SITE_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
