# The game on one Docker host, at http://127.0.0.1:8080. It needs DATABASE_PASSWORD and ECHOES_PUBLIC_URL. See docs/deploying.md.
# Only the gateway and the monitoring pages are published, and only on loopback.

x-environment: &environment
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/echoes
  QUARKUS_DATASOURCE_REACTIVE_URL: postgresql://postgres:5432/echoes
  QUARKUS_DATASOURCE_PASSWORD: &password ${DATABASE_PASSWORD:?choose one and put it in .env}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  ECHOES_MOVEMENT_COOLDOWN: ${ECHOES_MOVEMENT_COOLDOWN:-5s}
  ECHOES_ENEMY_TURN_DELAY: ${ECHOES_ENEMY_TURN_DELAY:-2s}
  ECHOES_WIND_CHANGE_INTERVAL_WEEKS: ${ECHOES_WIND_CHANGE_INTERVAL_WEEKS:-4}
  ECHOES_RATE_LIMIT_ENABLED: ${ECHOES_RATE_LIMIT_ENABLED:-true}
  ECHOES_DEBUG: ${ECHOES_DEBUG:-false}

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  mem_limit: 1g
  stop_grace_period: 30s
  # For `up gateway` alone. A service waits for what it needs, in any order.
  depends_on: [prepare-topics, prepare-database]
  healthcheck:
    # The image has no curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3 && grep -q '200 OK' <&3
    interval: 10s
    timeout: 5s
    start_period: 2m

x-cli: &cli
  build: { context: ., target: cli }
  cap_drop: [ALL]

services:
  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    volumes: [kafka:/var/lib/kafka/data]

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: *password
    volumes: [postgres:/var/lib/postgresql]

  prepare-topics:
    <<: *cli
    command: [prepare, topics, --kafka, "kafka:9092"]
    restart: on-failure
    depends_on: [kafka]

  prepare-database:
    <<: *cli
    command: [prepare, database, --postgres, "postgres:5432"]
    environment:
      POSTGRES_PASSWORD: *password
      OPERATIONS_PASSWORD: *password
      MAPGEN_PASSWORD: *password
      WORLD_PASSWORD: *password
      PLAYER_PASSWORD: *password
      COMBAT_PASSWORD: *password
      GATEWAY_PASSWORD: *password
    restart: on-failure
    depends_on: [postgres]

  mapgen:
    <<: *service
    build: { context: ., target: mapgen }
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_USERNAME: mapgen

  world:
    <<: *service
    build: { context: ., target: world }
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_USERNAME: world

  player:
    <<: *service
    build: { context: ., target: player }
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_USERNAME: player

  combat:
    <<: *service
    build: { context: ., target: combat }
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_USERNAME: combat

  gateway:
    <<: *service
    build: { context: ., target: gateway }
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_USERNAME: gateway
      ECHOES_PUBLIC_URL: ${ECHOES_PUBLIC_URL:?put the address that players open in .env}
      # For Prometheus. Open the game to others through a proxy, not by publishing this port further.
      METRICS_OPEN_TO_NETWORK: "true"
    ports: ["127.0.0.1:8080:8080"]

  # docker compose run --rm cli parked --kafka kafka:9092 --postgres postgres:5432
  cli:
    <<: *cli
    profiles: [tools]
    environment:
      PGUSER: operations
      PGPASSWORD: *password
    volumes: [backups:/home/echoes]

  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    volumes:
      - ./deploy/monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
    ports: ["127.0.0.1:9090:9090"]

  grafana:
    image: grafana/grafana:12.2.0
    profiles: [monitoring]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/echoes.json
    volumes:
      - ./deploy/monitoring/grafana/datasources.yml:/etc/grafana/provisioning/datasources/echoes.yml:ro
      - ./deploy/monitoring/grafana/dashboard.json:/etc/grafana/dashboards/echoes.json:ro
    ports: ["127.0.0.1:3000:3000"]

  jaeger:
    image: jaegertracing/jaeger:2.10.0
    profiles: [monitoring]
    ports: ["127.0.0.1:16686:16686"]

volumes:
  kafka:
  postgres:
  backups:
