# While changesets are waiting, this keeps a pull request with the next version open. Merging that publishes.
name: Release
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: release
env:
  TURBO_TELEMETRY_DISABLED: "1"
jobs:
  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - run: .ci/run
      - id: changesets
        uses: changesets/action@v1
        with:
          version: pnpm release:version
          publish: pnpm release:publish
          title: Release the next version
          commit: Release the next version
          createGithubReleases: false
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
  executables:
    needs: packages
    if: needs.packages.outputs.published == 'true'
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, program: modmend }
          - { system: windows, runner: windows-latest, program: modmend.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: pnpm executables --only ${{ matrix.system }}
      - run: release/${{ matrix.program }} demo
        shell: bash
      - if: matrix.system == 'linux'
        run: pnpm check:executables
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release
  github-release:
    needs: executables
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
      - name: Attach the executables to a release
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
        run: |
          version=$(jq -r .version apps/cli/package.json)
          cd release
          chmod +x linux/modmend
          tar -czf modmend-linux-x64.tar.gz -C linux modmend LICENSES.txt
          zip -j modmend-windows-x64.zip windows/*
          sha256sum modmend-* > SHA256SUMS
          gh release create "v$version" --target "$GITHUB_SHA" --generate-notes modmend-* SHA256SUMS
