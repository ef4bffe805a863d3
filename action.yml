name: sigbench
description: >-
  Check and measure implementations of post-quantum signatures. On a pull request, compare them
  with its base and fail on a regression.

inputs:
  config:
    description: A config file of your repository, or the name of a shipped one.
    required: true
  base:
    description: A revision to compare HEAD with. If it is empty, HEAD is only measured.
    default: ${{ github.event_name == 'pull_request' && 'HEAD^1' || '' }}
  thresholds:
    description: A YAML file of thresholds for the comparison.
    default: ""
  shard:
    description: I/N, to run only the Ith of N parts.
    default: ""
  results:
    description: The folder for the results.
    default: sigbench-results
  artifact:
    description: The name under which that folder is uploaded. If it is empty, nothing is.
    default: sigbench-results
  logs:
    description: Set it to true to upload failed cells' logs too. They quote source and name hosts.
    default: "false"
  hosted:
    description: Set it to false on your own runner, to use neither apt nor GitHub's cache.
    default: "true"

outputs:
  program:
    description: The path of the sigbench command, for later steps.
    value: ${{ steps.names.outputs.program }}

# Inputs reach the shell only through the environment, so that none can become code.
runs:
  using: composite
  steps:
    - id: names
      name: Name the program and its cache
      shell: bash
      env:
        CONFIG: ${{ inputs.config }}
        SHARD: ${{ inputs.shard }}
      # The cache only grows, so each month starts a new one.
      run: |
        family=sigbench-$RUNNER_ARCH-$(date -u +%Y-%m)-$(sha256sum <<<"$CONFIG" | cut -c -8)
        {
          echo "program=$GITHUB_ACTION_PATH/.venv/bin/sigbench"
          echo "family=$family"
          echo "shard=$family-$(sha256sum <<<"$SHARD" | cut -c -8)"
        } >>"$GITHUB_OUTPUT"

    - id: cache
      if: inputs.hosted == 'true'
      uses: actions/cache/restore@v6
      with:
        path: |
          ~/.cache/sigbench
          ~/.cache/pip
        key: ${{ steps.names.outputs.shard }}-${{ github.sha }}
        restore-keys: |
          ${{ steps.names.outputs.shard }}-
          ${{ steps.names.outputs.family }}-

    - id: setup
      name: Install sigbench
      shell: bash
      env:
        SIGBENCH_NO_APT: ${{ inputs.hosted != 'true' && '1' || '' }}
      run: '"$GITHUB_ACTION_PATH/scripts/setup.sh"'

    - name: Measure
      if: inputs.base == ''
      shell: bash
      env:
        SIGBENCH: ${{ steps.names.outputs.program }}
        CONFIG: ${{ inputs.config }}
        SHARD: ${{ inputs.shard }}
        RESULTS: ${{ inputs.results }}
      run: |
        status=0
        "$SIGBENCH" run --results "$RESULTS" --reports "$RESULTS/reports" \
          ${SHARD:+--shard "$SHARD"} -- "$CONFIG" || status=$?
        if [ "$status" -le 1 ]; then
          "$SIGBENCH" export --format job-summary -- "$RESULTS" >>"$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"

    - name: Compare with the base
      if: inputs.base != ''
      shell: bash
      env:
        SIGBENCH: ${{ steps.names.outputs.program }}
        CONFIG: ${{ inputs.config }}
        BASE: ${{ inputs.base }}
        THRESHOLDS: ${{ inputs.thresholds }}
        SHARD: ${{ inputs.shard }}
        RESULTS: ${{ inputs.results }}
      run: |
        "$SIGBENCH" compare --config "$CONFIG" --results "$RESULTS" \
          ${THRESHOLDS:+--thresholds "$THRESHOLDS"} ${SHARD:+--shard "$SHARD"} \
          --format markdown --max-bytes 1000000 -- "$BASE" HEAD | tee -a "$GITHUB_STEP_SUMMARY"

    # A cell that failed is a result too.
    - if: ${{ !cancelled() && steps.setup.outcome == 'success' && inputs.artifact != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: |
          ${{ inputs.results }}
          !${{ inputs.results }}/**/earlier/**
          ${{ inputs.logs != 'true' && format('!{0}/**/logs/**', inputs.results) || '' }}
        overwrite: true

    - if: >-
        ${{ !cancelled() && steps.setup.outcome == 'success' && inputs.hosted == 'true'
        && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v6
      with:
        path: |
          ~/.cache/sigbench
          ~/.cache/pip
        key: ${{ steps.cache.outputs.cache-primary-key }}
