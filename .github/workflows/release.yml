# Builds both programs for each system, and for a tag puts them in a draft release.
# It passes actionlint, and has not yet run on GitHub.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, since a program needs a glibc as new as the one that it was built with.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET" -p parlor-server --features cluster
          cargo +stable build --release --locked --target "$TARGET" -p parlor-client
      - name: Pack
        run: |
          name=parlor-$TARGET
          mkdir "$name" archives
          cp -R "target/$TARGET/release/"{parlor-server,parlor}"$SUFFIX" README.md LICENSE docs "$name"
          "$name/parlor-server" --version
          "$name/parlor" --version
          if [ -n "$SUFFIX" ]; then 7z a "archives/$name.zip" "$name"; else tar -czf "archives/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum parlor-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Parlor $GITHUB_REF_NAME" parlor-* SHA256SUMS
