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
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
    outputs:
      step: ${{ steps.next.outputs.step }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - run: .ci/run
      - id: next
        name: Find the next step
        run: |
          if compgen -G '.changeset/*.md' > /dev/null; then
            echo "step=propose" >> "$GITHUB_OUTPUT"
          elif [ -z "$(git tag --list "v$(jq -r .version apps/cli/package.json)")" ]; then
            echo "step=release" >> "$GITHUB_OUTPUT"
          fi
      - if: steps.next.outputs.step == 'propose'
        run: pnpm release:version
      - if: steps.next.outputs.step == 'propose'
        uses: peter-evans/create-pull-request@v8
        with:
          branch: next-version
          commit-message: Release the next version
          title: Release the next version
          body: Merging this publishes the packages and the executables.
  # npm trusts this workflow by its identity, so there is no token. Nothing waits for this job.
  npm:
    needs: version
    if: needs.version.outputs.step == 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - name: Name this repository in each package, as npm's provenance requires
        run: pnpm --recursive exec npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: pnpm release:publish
  executables:
    needs: version
    if: needs.version.outputs.step == 'release'
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, program: modmend }
          - { system: windows, runner: windows-latest, program: modmend.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: pnpm executables --only ${{ matrix.system }}
      - run: release/${{ matrix.program }} demo
        shell: bash
      - if: matrix.system == 'linux'
        run: pnpm check:executables
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: release
  github-release:
    needs: executables
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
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
