# The game's pods take no connection but a scrape, and make none but these. Each overlay guards its own servers.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: game
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: echoes }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { echoes/monitoring: "true" } } }]
      ports: [{ port: 8080 }]
  egress:
    # Kafka and PostgreSQL.
    - to: [{ podSelector: {} }]
      ports: [{ port: 9092 }, { port: 9093 }, { port: 5432 }]
    - to: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } } }]
      ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    # Traces.
    - to: [{ namespaceSelector: { matchLabels: { echoes/monitoring: "true" } } }]
      ports: [{ port: 4318 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  policyTypes: [Ingress]
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { echoes/ingress: "true" } } }]
      ports: [{ port: 8080 }]
