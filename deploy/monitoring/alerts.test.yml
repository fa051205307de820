# promtool test rules deploy/monitoring/alerts.test.yml
# In each, ten minutes that are healthy or only briefly bad are followed by trouble.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'echoes_maintenance{service="gateway"}', values: 0x10 stale }
    alert_rule_test:
      - { alertname: GatewayAbsent, eval_time: 10m }
      - alertname: GatewayAbsent
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: No gateway is being scraped., runbook: "docs/runbook.md#gatewayabsent" }
  - interval: 1m
    input_series:
      - { series: 'echoes_reachable{service="world", server="kafka"}', values: 1 1 0 1x7 0x30 }
      - { series: 'echoes_reachable{service="player", server="kafka"}', values: 1x40 }
      - { series: 'echoes_reachable{service="world", server="postgres"}', values: 1x40 }
    alert_rule_test:
      - { alertname: ServerUnreachable, eval_time: 3m }
      - alertname: ServerUnreachable
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page, server: kafka }
            exp_annotations: { summary: A service cannot reach kafka., runbook: "docs/runbook.md#serverunreachable" }
  - interval: 1m
    input_series:
      - { series: 'echoes_outage_retries_total{service="world"}', values: 0 0 9x8 9+30x30 }
      - { series: 'echoes_outage_retries_total{service="player"}', values: 0x40 }
    alert_rule_test:
      - { alertname: WorkKeepsFailing, eval_time: 8m }
      - alertname: WorkKeepsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page, service: world }
            exp_annotations: { summary: world keeps trying the same work again., runbook: "docs/runbook.md#workkeepsfailing" }
  - interval: 1m
    input_series:
      - { series: 'echoes_consumers{consumer="combat"}', values: 2 1 0 1x7 0x30 }
      - { series: 'echoes_consumers{consumer="world"}', values: 1x40 }
    alert_rule_test:
      - { alertname: ServiceHasNoConsumer, eval_time: 3m }
      - alertname: ServiceHasNoConsumer
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page, consumer: combat }
            exp_annotations: { summary: No replica of combat is reading from Kafka., runbook: "docs/runbook.md#servicehasnoconsumer" }
  - interval: 1m
    input_series:
      - { series: 'echoes_consumer_lag_records{consumer="player"}', values: 0 90000 90000 900x7 30000x30 }
    alert_rule_test:
      - { alertname: ConsumerLagging, eval_time: 2m }
      - alertname: ConsumerLagging
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page, consumer: player }
            exp_annotations: { summary: player is far behind., runbook: "docs/runbook.md#consumerlagging" }
  - interval: 1m
    input_series:
      - { series: 'echoes_action_seconds_bucket{le="1.0"}', values: 0+995x10 10900+950x30 }
      - { series: 'echoes_action_seconds_bucket{le="5.0"}', values: 0+1000x41 }
      - { series: 'echoes_action_seconds_bucket{le="+Inf"}', values: 0+1000x41 }
    alert_rule_test:
      - { alertname: ActionsSlow, eval_time: 16m }
      - alertname: ActionsSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: One action in a hundred takes over a second., runbook: "docs/runbook.md#actionsslow" }
  - interval: 1m
    input_series:
      - { series: 'echoes_action_seconds_count', values: 0+1000x40 }
      - { series: 'echoes_problems_total{status="503", code="maintenance"}', values: 0+500x40 }
      - { series: 'echoes_problems_total{status="400", code="movement_cooldown"}', values: 0+500x40 }
      - { series: 'echoes_problems_total{status="503", code="unavailable"}', values: 0+5x10 100+50x30 }
    alert_rule_test:
      - { alertname: RequestsFailing, eval_time: 16m }
      - alertname: RequestsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: Server errors are over 1% of actions., runbook: "docs/runbook.md#requestsfailing" }
  - interval: 1m
    input_series:
      - { series: 'echoes_stuck_turns', values: 0 3 3 0x7 1x30 }
    alert_rule_test:
      - { alertname: TurnsStuck, eval_time: 2m }
      - alertname: TurnsStuck
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations: { summary: Some runs are waiting for a service that does not answer., runbook: "docs/runbook.md#turnsstuck" }
  - interval: 1m
    input_series:
      - { series: 'echoes_parked_records{service="world"}', values: 0 4x5 0x3 1x30 }
      - { series: 'echoes_parked_records{service="player"}', values: 0x40 }
    alert_rule_test:
      - { alertname: RecordsParked, eval_time: 20m }
      - alertname: RecordsParked
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: ticket, service: world }
            exp_annotations: { summary: world has set records aside., runbook: "docs/runbook.md#recordsparked" }
  - interval: 1m
    input_series:
      - { series: 'echoes_open_streams{instance="a"}', values: 15000x10 17000x30 }
      - { series: 'echoes_open_streams{instance="b"}', values: 15000x40 }
    alert_rule_test:
      - { alertname: StreamsNearLimit, eval_time: 16m }
      - alertname: StreamsNearLimit
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations: { summary: A gateway has 80% of the streams that it allows., runbook: "docs/runbook.md#streamsnearlimit" }
  - interval: 1m
    input_series:
      - { series: 'echoes_kafka_disk_free_ratio', values: 0.25x10 0.15x30 }
    alert_rule_test:
      - { alertname: KafkaDiskLow, eval_time: 20m }
      - alertname: KafkaDiskLow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: A Kafka disk is over 80% full., runbook: "docs/runbook.md#kafkadisklow" }
  - interval: 1m
    input_series:
      - { series: 'echoes_database_bytes', values: 150e9x10 180e9x30 }
    alert_rule_test:
      - { alertname: DatabaseDiskLow, eval_time: 20m }
      - alertname: DatabaseDiskLow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: The database takes over 80% of its volume., runbook: "docs/runbook.md#databasedisklow" }
  - interval: 1m
    input_series:
      - { series: 'echoes_maintenance', values: 0x10 1x80 }
    alert_rule_test:
      - { alertname: MaintenanceLeftOn, eval_time: 65m }
      - alertname: MaintenanceLeftOn
        eval_time: 80m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations: { summary: Players have been shut out for an hour., runbook: "docs/runbook.md#maintenancelefton" }
