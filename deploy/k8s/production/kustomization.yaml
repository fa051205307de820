# Needs Strimzi, CloudNativePG with its Barman Cloud plugin, an ingress controller and metrics-server.
# Replace every example.com, and the bucket in postgres.yaml. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: echoes
resources:
  - ../base
  - kafka.yaml
  - kafka-users.yaml
  - postgres.yaml
  - autoscaling.yaml
  - ingress.yaml
configMapGenerator:
  - name: servers
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka-kafka-bootstrap:9093
      - KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - KAFKA_SSL_TRUSTSTORE_TYPE=PEM
      - KAFKA_SSL_TRUSTSTORE_LOCATION=/etc/echoes/ca/kafka.crt
      # Fixed at install. It bounds the replicas of a service that can share its work.
      - TOPIC_PARTITIONS=12
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres-rw:5432/echoes?sslmode=verify-full&sslrootcert=/etc/echoes/ca/postgres.crt
      - QUARKUS_DATASOURCE_REACTIVE_URL=postgresql://postgres-rw:5432/echoes
      - QUARKUS_DATASOURCE_REACTIVE_POSTGRESQL_SSL_MODE=verify-full
      - QUARKUS_DATASOURCE_REACTIVE_HOSTNAME_VERIFICATION_ALGORITHM=HTTPS
      - QUARKUS_DATASOURCE_REACTIVE_TRUST_CERTIFICATE_PEM=true
      - QUARKUS_DATASOURCE_REACTIVE_TRUST_CERTIFICATE_PEM_CERTS=/etc/echoes/ca/postgres.crt
      # The ingress controller says who the player is, for rate limits and allowances.
      - QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING=true
      - QUARKUS_HTTP_PROXY_ALLOW_X_FORWARDED=true
      # Narrow this to the range of the ingress controller's pods. Loopback is for a sidecar.
      - QUARKUS_HTTP_PROXY_TRUSTED_PROXIES=127.0.0.1,10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16
  - name: gateway
    literals:
      # The host of ingress.yaml. It makes the cookie Secure, and is where an OIDC provider sends players back to.
      - ECHOES_PUBLIC_URL=https://echoes.example.com
images:
  - { name: echoes/mapgen, newName: registry.example.com/echoes/mapgen, newTag: 0.1.0 }
  - { name: echoes/world, newName: registry.example.com/echoes/world, newTag: 0.1.0 }
  - { name: echoes/player, newName: registry.example.com/echoes/player, newTag: 0.1.0 }
  - { name: echoes/combat, newName: registry.example.com/echoes/combat, newTag: 0.1.0 }
  - { name: echoes/gateway, newName: registry.example.com/echoes/gateway, newTag: 0.1.0 }
  - { name: echoes/cli, newName: registry.example.com/echoes/cli, newTag: 0.1.0 }
