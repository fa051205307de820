# For docker-compose.yml.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: echoes
    metrics_path: /q/metrics
    dns_sd_configs:
      - { names: [mapgen, world, player, combat, gateway], type: A, port: 8080 }
