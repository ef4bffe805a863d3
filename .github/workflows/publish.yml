# Adds the calling workflow's results-* artifacts to the site on gh-pages, and deploys that branch
# with the manual beside it.
name: Publish

on:
  workflow_call:
    inputs:
      sharded:
        description: Whether the artifacts are the shards of one run
        type: boolean
        default: false

permissions: {}

jobs:
  # No concurrency group: GitHub cancels all but one waiting job, and their runs would be lost.
  # sigbench starts again from the branch if another job has pushed first.
  store:
    # The Pages site of a private repository is public by default.
    if: ${{ !github.event.repository.private || vars.SIGBENCH_PUBLISH == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    outputs:
      manual: manual-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: incoming
      - name: Install sigbench
        env:
          SIGBENCH_NO_APT: "1"
        run: scripts/setup.sh
      - name: Merge the shards
        if: inputs.sharded
        # Status 1 means a failed cell or a missing shard, and the run is written all the same.
        run: |
          .venv/bin/sigbench merge incoming --results merged --partial || [ $? -eq 1 ]
          .venv/bin/sigbench export merged --format job-summary >>"$GITHUB_STEP_SUMMARY"
      - name: Publish, with the runs that the repository keeps
        env:
          RESULTS: ${{ inputs.sharded && 'merged' || 'incoming' }}
        run: |
          mapfile -d '' kept < <(git ls-files -z 'results/*/run.json')
          .venv/bin/sigbench publish "$RESULTS" "${kept[@]}" --site "$RUNNER_TEMP/site" \
            --branch gh-pages --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Build the manual
        env:
          SIGBENCH_NO_APT: "1"
        run: make manual
      - uses: actions/upload-artifact@v7
        with:
          name: manual-${{ github.run_attempt }}
          path: build/manual

  # It deploys the branch as it then is, so a waiting job that is cancelled loses nothing.
  deploy:
    needs: store
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    concurrency:
      group: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: gh-pages
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: ${{ needs.store.outputs.manual }}
          path: manual
      - id: upload
        uses: actions/upload-pages-artifact@v5
        with:
          name: pages-${{ github.run_attempt }}
          path: .
      # Pages serves only the first deployment of a commit. actions/deploy-pages always names main's,
      # which a nightly run shares with the last push, so this names the commit of gh-pages.
      - id: pages
        name: Deploy
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          ARTIFACT: ${{ steps.upload.outputs.artifact_id }}
        run: |
          version=$(git rev-parse HEAD)
          deployments=repos/$GITHUB_REPOSITORY/pages/deployments
          identity=$(curl -fsS --max-time 60 "$ACTIONS_ID_TOKEN_REQUEST_URL" \
            -H "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" |
            python3 -c 'import json, sys; print(json.load(sys.stdin)["value"])')
          address=$(gh api "$deployments" -F "artifact_id=$ARTIFACT" \
            -f "pages_build_version=$version" -f "oidc_token=$identity" --jq .page_url)
          echo "page_url=$address" >>"$GITHUB_OUTPUT"
          for _ in {1..120}; do
            state=$(gh api "$deployments/$version" --jq .status) || state=unknown
            case $state in
              succeed) exit 0 ;;
              *_failed | *_cancelled | *_lost) break ;;
            esac
            sleep 5
          done
          echo "Pages did not deploy gh-pages ($state); run this job again" >&2
          exit 1
