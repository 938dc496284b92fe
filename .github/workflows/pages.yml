# Publishes the web book on GitHub Pages. It runs only when started by hand:
#   1. Settings > Pages > Build and deployment > Source: GitHub Actions.
#   2. Actions > Publish the web book > Run workflow.
# It has been checked with actionlint, but has not been run on GitHub.
name: Publish the web book

on: workflow_dispatch

permissions:
  contents: read

# One publication at a time, and none is abandoned halfway.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # The system on which the project's own checks build the book.
    container: debian:12
    steps:
      - name: Install what the checkout and make setup need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make setup book
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/book

  publish:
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
        uses: actions/deploy-pages@v4
