# Checks the .ll files that a pull request touches. Copy this to .github/workflows/verifold.yml, and set the
# repository variables VERIFOLD_REPOSITORY (OWNER/NAME) and VERIFOLD_COMMIT.
name: Verifold
on:
  pull_request:
    paths: ["**.ll"]
permissions:
  contents: read
  pull-requests: write
jobs:
  check:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with: {path: project, fetch-depth: 0, persist-credentials: false}
      - uses: actions/checkout@v4
        with:
          path: verifold
          repository: ${{ vars.VERIFOLD_REPOSITORY }}
          ref: ${{ vars.VERIFOLD_COMMIT }}
          persist-credentials: false
      - id: cache
        uses: actions/cache@v4
        with:
          path: stage
          key: verifold-${{ vars.VERIFOLD_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: verifold/scripts/install stage
      - name: Check
        working-directory: project
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
          PASSES: instcombine<no-verify-fixpoint>
        run: |
          PATH=$GITHUB_WORKSPACE/stage/bin:$PATH \
            ../verifold/scripts/check-changed "$BASE" --fail-on refuted --total-timeout 300 --no-cache |
            tee ../comment.md "$GITHUB_STEP_SUMMARY"
      # A fork's pull request has a read-only token, so it gets only the step summary.
      - name: Comment
        if: failure() && hashFiles('comment.md') && !github.event.pull_request.head.repo.fork
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        run: gh pr comment "$PULL_REQUEST" --body-file comment.md
