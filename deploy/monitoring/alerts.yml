# Each alert has an entry in docs/runbook.md, and tests in alerts.test.yml.
groups:
  - name: echoes
    rules:
      # The size of the database's volume, which PostgreSQL cannot tell. Set it to yours.
      - record: echoes:database_capacity:bytes
        expr: vector(200 * 1024 ^ 3)

      - alert: GatewayAbsent
        expr: absent(echoes_maintenance)
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "No gateway is being scraped."
          runbook: docs/runbook.md#gatewayabsent

      - alert: ServerUnreachable
        expr: min by (server) (echoes_reachable) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A service cannot reach {{ $labels.server }}."
          runbook: docs/runbook.md#serverunreachable

      - alert: WorkKeepsFailing
        expr: sum by (service) (rate(echoes_outage_retries_total[2m])) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.service }} keeps trying the same work again."
          runbook: docs/runbook.md#workkeepsfailing

      - alert: ServiceHasNoConsumer
        expr: max by (consumer) (echoes_consumers) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "No replica of {{ $labels.consumer }} is reading from Kafka."
          runbook: docs/runbook.md#servicehasnoconsumer

      - alert: ConsumerLagging
        expr: max by (consumer) (echoes_consumer_lag_records) > 20000
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.consumer }} is far behind."
          runbook: docs/runbook.md#consumerlagging

      - alert: ActionsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(echoes_action_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "One action in a hundred takes over a second."
          runbook: docs/runbook.md#actionsslow

      - alert: RequestsFailing
        expr: sum(rate(echoes_problems_total{status=~"5..", code!="maintenance"}[5m])) > 0.01 * sum(rate(echoes_action_seconds_count[5m]))
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "Server errors are over 1% of actions."
          runbook: docs/runbook.md#requestsfailing

      - alert: TurnsStuck
        expr: sum(echoes_stuck_turns) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "Some runs are waiting for a service that does not answer."
          runbook: docs/runbook.md#turnsstuck

      - alert: RecordsParked
        expr: max by (service) (echoes_parked_records) > 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.service }} has set records aside."
          runbook: docs/runbook.md#recordsparked

      - alert: StreamsNearLimit
        expr: max(echoes_open_streams) > 16000
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "A gateway has 80% of the streams that it allows."
          runbook: docs/runbook.md#streamsnearlimit

      - alert: KafkaDiskLow
        expr: min(echoes_kafka_disk_free_ratio) < 0.2
        for: 15m
        labels: { severity: page }
        annotations:
          summary: "A Kafka disk is over 80% full."
          runbook: docs/runbook.md#kafkadisklow

      - alert: DatabaseDiskLow
        expr: max(echoes_database_bytes) > 0.8 * scalar(echoes:database_capacity:bytes)
        for: 15m
        labels: { severity: page }
        annotations:
          summary: "The database takes over 80% of its volume."
          runbook: docs/runbook.md#databasedisklow

      - alert: MaintenanceLeftOn
        expr: max(echoes_maintenance) == 1
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: "Players have been shut out for an hour."
          runbook: docs/runbook.md#maintenancelefton
