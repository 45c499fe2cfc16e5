name: spot-policy
description: Checks the Spot (spotinst) resources in Pulumi programs, previews and exports, with no credentials.
branding:
  icon: shield
  color: blue

inputs:
  paths:
    description: YAML programs, previews, exports or folders, one to a line. Without paths or programs, the whole folder.
  programs:
    description: Folders of programs to run, one to a line. This runs their code.
  run:
    description: Set to true to run every program that is found. This runs their code.
    default: "false"
  since:
    description: A git revision. Only what changed since the merge base with it can block.
  exclude:
    description: Globs of files and folders to leave out, one to a line.
  select:
    description: The only rules or categories to run, one to a line.
  answers:
    description: A file of the invoke results and config that the programs need.
  config:
    description: The config file, in place of spot-policy.yaml.
  stack:
    description: Stacks to check programs in, as names or globs, one to a line. Without any, every stack file.
  require-complete:
    description: Set to true to fail the step if anything went unchecked.
    default: "false"
  fail-on:
    description: The lowest level that fails the step (mandatory, advisory or never).
    default: mandatory
  sarif-file:
    description: Where to write SARIF for code scanning.
  working-directory:
    description: The folder that the other paths start from.
    default: .

outputs:
  status:
    description: 0 when nothing blocks, 1 when something does, 2 when an input could not be read or a required check is incomplete.
    value: ${{ steps.check.outputs.status }}

runs:
  using: composite
  steps:
    - id: install
      name: Install spot-policy
      shell: bash
      # With -I, a venv.py or pip.py in the pull request is not imported.
      run: |
        tools="$RUNNER_TEMP/spot-policy"
        python3 -I -m venv "$tools"
        "$tools/bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "python=$tools/bin/python" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CHECK_PYTHON: ${{ steps.install.outputs.python }}
        CHECK_PATHS: ${{ inputs.paths }}
        CHECK_PROGRAMS: ${{ inputs.programs }}
        CHECK_RUN: ${{ inputs.run }}
        CHECK_SINCE: ${{ inputs.since }}
        CHECK_EXCLUDE: ${{ inputs.exclude }}
        CHECK_SELECT: ${{ inputs.select }}
        CHECK_ANSWERS: ${{ inputs.answers }}
        CHECK_CONFIG: ${{ inputs.config }}
        CHECK_STACK: ${{ inputs.stack }}
        CHECK_REQUIRE_COMPLETE: ${{ inputs.require-complete }}
        CHECK_FAIL_ON: ${{ inputs.fail-on }}
        CHECK_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/spot-policy.XXXXXX")
        arguments=("--fail-on=$CHECK_FAIL_ON" --no-suppressed --format text)
        for format in github markdown ${CHECK_SARIF_FILE:+sarif}; do
          arguments+=(--format "$format" --output "$reports/$format")
        done
        add_each() {
          while read -r value; do
            if [ -n "$value" ]; then arguments+=("--$1=$value"); fi
          done <<< "$2"
        }
        add_switch() {
          case "$2" in
            true | True | TRUE) arguments+=("--$1") ;;
            false | False | FALSE | "") ;;
            *) echo "::error title=spot-policy::$1 must be true or false." && exit 2 ;;
          esac
        }
        add_each answers "$CHECK_ANSWERS"
        add_each config "$CHECK_CONFIG"
        add_each exclude "$CHECK_EXCLUDE"
        add_each program "$CHECK_PROGRAMS"
        add_each select "$CHECK_SELECT"
        add_each since "$CHECK_SINCE"
        add_each stack "$CHECK_STACK"
        add_switch require-complete "$CHECK_REQUIRE_COMPLETE"
        add_switch run "$CHECK_RUN"
        if [ -z "$CHECK_PATHS$CHECK_PROGRAMS" ]; then CHECK_PATHS=.; fi
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("${path/#-/./-}"); fi
        done <<< "$CHECK_PATHS"

        # An error may quote a program's own output, which must not be taken for a workflow command.
        token=$("$CHECK_PYTHON" -I -c 'import secrets; print(secrets.token_hex())')
        echo "::stop-commands::$token"
        status=0
        "$CHECK_PYTHON" -I -m policypack check "${arguments[@]}" 2>&1 || status=$?
        echo "::$token::"
        echo "status=$status" >> "$GITHUB_OUTPUT"

        if [ ! -f "$reports/markdown" ]; then
          echo "::error title=spot-policy::Nothing was checked. The log of this step says why."
          echo "## ❌ spot-policy: Nothing was checked" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
        fi
        cat "$reports/github"
        cat "$reports/markdown" >> "$GITHUB_STEP_SUMMARY"
        if [ -f "$reports/sarif" ]; then cat "$reports/sarif" > "$CHECK_SARIF_FILE"; fi
        exit "$status"
