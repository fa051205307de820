# Strimzi makes a Secret of the same name for each.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: mapgen-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.commands }, operations: [Read] }
      - { resource: { type: topic, name: echoes.events }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.notices }, operations: [Write] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read] }
      - { resource: { type: group, name: echoes.mapgen }, operations: [Read] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: world-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.commands }, operations: [Read] }
      - { resource: { type: topic, name: echoes.events }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.notices }, operations: [Write] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read] }
      - { resource: { type: group, name: echoes.world }, operations: [Read] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: player-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.commands }, operations: [Read] }
      - { resource: { type: topic, name: echoes.events }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.notices }, operations: [Write] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read, Write] }
      - { resource: { type: group, name: echoes.player }, operations: [Read] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: combat-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.commands }, operations: [Read] }
      - { resource: { type: topic, name: echoes.events }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.notices }, operations: [Write] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read] }
      - { resource: { type: group, name: echoes.combat }, operations: [Read] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: gateway-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.commands }, operations: [Write] }
      # It writes only the copies that make a fork.
      - { resource: { type: topic, name: echoes.events }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.notices }, operations: [Read, Write] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read] }
      - { resource: { type: group, name: echoes.gateway }, operations: [Read] }
      # For /api/status, and the metrics of lag and of the brokers' disks.
      - { resource: { type: group, name: echoes., patternType: prefix }, operations: [Describe] }
      - { resource: { type: cluster }, operations: [Describe] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: operations-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes., patternType: prefix }, operations: [All] }
      - { resource: { type: group, name: echoes., patternType: prefix }, operations: [All] }
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: analyst-kafka
  labels: { strimzi.io/cluster: kafka }
spec:
  authentication: { type: scram-sha-512 }
  authorization:
    type: simple
    acls:
      - { resource: { type: topic, name: echoes.events }, operations: [Read] }
      - { resource: { type: topic, name: echoes.gamedata }, operations: [Read] }
      - { resource: { type: group, name: analyst., patternType: prefix }, operations: [Read] }
