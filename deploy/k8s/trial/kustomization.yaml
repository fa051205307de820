# One of everything, with no operator to install, no TLS and no backups.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: echoes
resources:
  - ../base
  - kafka.yaml
  - postgres.yaml
  - prepare-database.yaml
configMapGenerator:
  - name: servers
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka:9092
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/echoes
      - QUARKUS_DATASOURCE_REACTIVE_URL=postgresql://postgres:5432/echoes
  - name: gateway
    literals:
      # Where `kubectl port-forward` serves the game.
      - ECHOES_PUBLIC_URL=http://127.0.0.1:8080
images:
  - { name: echoes/mapgen, newTag: 0.1.0 }
  - { name: echoes/world, newTag: 0.1.0 }
  - { name: echoes/player, newTag: 0.1.0 }
  - { name: echoes/combat, newTag: 0.1.0 }
  - { name: echoes/gateway, newTag: 0.1.0 }
  - { name: echoes/cli, newTag: 0.1.0 }
