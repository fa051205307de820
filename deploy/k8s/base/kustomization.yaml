# The five services. An overlay adds Kafka, PostgreSQL, a ConfigMap `servers` that says where they are, and a ConfigMap
# `gateway` with the address that players open.
# The Secrets marked optional are those that only servers with TLS and SASL have.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - mapgen.yaml
  - world.yaml
  - player.yaml
  - combat.yaml
  - gateway.yaml
  - prepare-topics.yaml
  - operations.yaml
  - network-policies.yaml
configMapGenerator:
  - name: settings
    literals:
      - ECHOES_MOVEMENT_COOLDOWN=5s
      - ECHOES_ENEMY_TURN_DELAY=2s
      - ECHOES_RATE_LIMIT_ENABLED=true
