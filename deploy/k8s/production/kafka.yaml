apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: kafka
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: { type: scram-sha-512 }
        networkPolicyPeers:
          - podSelector: { matchLabels: { app.kubernetes.io/part-of: echoes } }
    authorization: { type: simple }
    rack: { topologyKey: topology.kubernetes.io/zone }
    config:
      # `echoes prepare topics` takes these defaults.
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      transaction.state.log.replication.factor: 3
      transaction.state.log.min.isr: 2
      unclean.leader.election.enable: false
      auto.create.topics.enable: false
  entityOperator:
    userOperator:
      resources:
        requests: { cpu: 100m, memory: 384Mi }
        limits: { memory: 384Mi }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: { strimzi.io/cluster: kafka }
spec:
  replicas: 3
  roles: [controller, broker]
  storage: { type: persistent-claim, size: 100Gi, deleteClaim: false }
  resources:
    requests: { cpu: "1", memory: 4Gi }
    limits: { memory: 4Gi }
  jvmOptions: { -Xms: 1g, -Xmx: 1g }
  template:
    pod:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { strimzi.io/pool-name: nodes } }
