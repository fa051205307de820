#!/usr/bin/env bash
# Runs an echoes command as a Job in the current cluster, shows its output, and fails if it does. Needs jq.
set -euo pipefail
(($#)) || { echo "Usage: operate.sh COMMAND [ARGUMENT...], such as: operate.sh parked" >&2 && exit 2; }

kube() { kubectl --namespace echoes "$@"; }

# The pattern's first argument is a command, and the rest say where the servers are.
job=$(kube create job "operations-$(date +%s)" --from cronjob/operations --dry-run=client --output json |
  jq '.spec.template.spec.containers[0].args |= $ARGS.positional + .[1:]' --args -- "$@" |
  kube create --filename - --output name)

until [[ $(kube get "$job" --output 'jsonpath={.status.ready}{.status.succeeded}{.status.failed}') == *1* ]]; do sleep 1; done
kube logs --follow "$job"
until [[ $(kube get "$job" --output 'jsonpath={.status.succeeded}{.status.failed}') ]]; do sleep 1; done
[[ $(kube get "$job" --output 'jsonpath={.status.succeeded}') ]]
