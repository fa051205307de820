apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: postgres
spec:
  instances: 3
  imageName: ghcr.io/cloudnative-pg/postgresql:18-minimal-trixie
  primaryUpdateMethod: switchover
  bootstrap:
    initdb: { database: echoes, owner: echoes }
  postgresql:
    # An event is published once it is committed, so a failover must not lose a commit.
    synchronous: { method: any, number: 1, dataDurability: required, failoverQuorum: true }
    parameters:
      max_connections: "300"
      shared_buffers: 1GB
    pg_hba:
      - hostnossl all all all reject
  managed:
    roles:
      - { name: mapgen, login: true, passwordSecret: { name: mapgen-database } }
      - { name: world, login: true, passwordSecret: { name: world-database } }
      - { name: player, login: true, passwordSecret: { name: player-database } }
      - { name: combat, login: true, passwordSecret: { name: combat-database } }
      - { name: gateway, login: true, passwordSecret: { name: gateway-database } }
      - name: operations
        login: true
        passwordSecret: { name: operations-database }
        inRoles: [mapgen, world, player, combat, gateway]
  affinity:
    podAntiAffinityType: required
  resources:
    requests: { cpu: "1", memory: 4Gi }
    limits: { memory: 4Gi }
  # Keep echoes:database_capacity:bytes in deploy/monitoring/alerts.yml the same.
  storage: { size: 200Gi }
  walStorage: { size: 20Gi }
  plugins:
    - name: barman-cloud.cloudnative-pg.io
      isWALArchiver: true
      parameters: { barmanObjectName: backups }
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata:
  name: echoes
spec:
  cluster: { name: postgres }
  name: echoes
  owner: echoes
  schemas:
    - { name: mapgen, owner: mapgen }
    - { name: world, owner: world }
    - { name: player, owner: player }
    - { name: combat, owner: combat }
    - { name: gateway, owner: gateway }
---
apiVersion: barmancloud.cnpg.io/v1
kind: ObjectStore
metadata:
  name: backups
spec:
  retentionPolicy: 30d
  configuration:
    destinationPath: s3://your-bucket/echoes
    s3Credentials:
      accessKeyId: { name: backups, key: ACCESS_KEY_ID }
      secretAccessKey: { name: backups, key: ACCESS_SECRET_KEY }
    wal: { compression: gzip }
    data: { compression: gzip }
---
apiVersion: postgresql.cnpg.io/v1
kind: ScheduledBackup
metadata:
  name: nightly
spec:
  cluster: { name: postgres }
  # The first field is seconds.
  schedule: 0 0 3 * * *
  immediate: true
  backupOwnerReference: self
  method: plugin
  pluginConfiguration: { name: barman-cloud.cloudnative-pg.io }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: { cnpg.io/cluster: postgres }
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/part-of: echoes } } }]
      ports: [{ port: 5432 }]
    - from:
        - podSelector: { matchLabels: { cnpg.io/cluster: postgres } }
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: cnpg-system } }
      ports: [{ port: 5432 }, { port: 8000 }]
    - from: [{ namespaceSelector: { matchLabels: { echoes/monitoring: "true" } } }]
      ports: [{ port: 9187 }]
