# Pushes the container image, made from a release's Linux archives, once that release is published.
name: Image

on:
  release:
    types: [published]

permissions:
  contents: read
  packages: write

jobs:
  push:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: docker/setup-buildx-action@v3
      - run: |
          gh release download "$GITHUB_REF_NAME" --pattern 'parlor-linux-*' --dir target/archives
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          scripts/image docker buildx build --platform linux/amd64,linux/arm64 --push \
            --tag "ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
