#!/usr/bin/env bash
# Gives each database role a random password, in a Secret of the current cluster. One that exists is kept.
set -euo pipefail

kubectl apply --filename "$(dirname "$0")/base/namespace.yaml"
for role in postgres operations mapgen world player combat gateway; do
  existing=$(kubectl --namespace echoes get secret "$role-database" --ignore-not-found --output name)
  [[ $existing ]] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' |
    kubectl --namespace echoes create secret generic "$role-database" --type kubernetes.io/basic-auth \
      --from-literal "username=$role" --from-file password=/dev/stdin
done
