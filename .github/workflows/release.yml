# A tag such as v0.1.0 drafts a release. A run by hand only builds the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs the glibc that it was built with, so this is an old image.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          # A teacher's laptop may lack the Visual C++ runtime.
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - name: Build
        run: cargo build --release --locked --target "$TARGET"
      - name: Build the bundled course, outside the checkout
        run: |
          lifedoc="$PWD/target/$TARGET/release/lifedoc"
          cd "$RUNNER_TEMP"
          "$lifedoc" init lessons --course
          "$lifedoc" build lessons --strict
      - name: Pack
        run: |
          version=$("target/$TARGET/release/lifedoc" --version | cut -d ' ' -f 2)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml says $version." >&2
            exit 1
          fi
          name="lifedoc-$version-$TARGET"
          mkdir -p archives "$name/output"
          cp -R README.md LICENSE-APACHE LICENSE-MIT NOTICES.md docs "$name"
          cp -R output/samples "$name/output"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/lifedoc.exe" "$name"
            # .gitattributes gives it Windows' line endings.
            cp launchers/start.cmd "$name/Start lifedoc.cmd"
            7z a "archives/$name.zip" "$name"
          else
            cp "target/$TARGET/release/lifedoc" "$name"
            if [ "$RUNNER_OS" = macOS ]; then ending="command"; else ending="sh"; fi
            install -m 755 launchers/start.sh "$name/Start lifedoc.$ending"
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lifedoc-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes lifedoc-* SHA256SUMS
