# A repair is only as good as the bundled history is recent. This adds the game's newest builds, as one pull request.
name: Refresh the history
on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
concurrency: history
env:
  TURBO_TELEMETRY_DISABLED: "1"
jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - name: Add the new builds
        id: bundle
        run: |
          git clone --bare --single-branch https://github.com/SteamTracking/GameTracking-Deadlock.git "$RUNNER_TEMP/game"
          pnpm history:bundle "$RUNNER_TEMP/game"
          pnpm history:namings "$RUNNER_TEMP/game"
          if [ -n "$(git status --porcelain packages/history)" ]; then
            printf -- '---\n"@modmend/history": patch\n---\n\nThe bundled history knows the newest builds of the game.\n' > .changeset/history.md
            echo "changed=true" >> "$GITHUB_OUTPUT"
          fi
      # A pull request that a workflow opens starts no other workflow, so the tests run here.
      - if: steps.bundle.outputs.changed == 'true'
        run: pnpm test
      - if: steps.bundle.outputs.changed == 'true'
        uses: peter-evans/create-pull-request@v8
        with:
          branch: refresh-history
          add-paths: |
            packages/history
            .changeset
          commit-message: Add the game's newest builds to the bundled history
          title: Add the game's newest builds to the bundled history
          body: Made by `pnpm history:bundle` from the public game history. The tests passed on it.
