apiVersion: batch/v1
kind: Job
metadata:
  name: prepare-database
spec:
  # It fails until its server is up. Once it is deleted, the next `apply` can run it with another image.
  backoffLimit: 30
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels: { app.kubernetes.io/name: prepare-database, app.kubernetes.io/part-of: echoes }
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      # Kubernetes would add variables such as KAFKA_PORT, which would be read as settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: cli
          image: echoes/cli
          args: [prepare, database, --postgres, "postgres:5432"]
          env:
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: postgres-database, key: password }
            - name: OPERATIONS_PASSWORD
              valueFrom:
                secretKeyRef: { name: operations-database, key: password }
            - name: MAPGEN_PASSWORD
              valueFrom:
                secretKeyRef: { name: mapgen-database, key: password }
            - name: WORLD_PASSWORD
              valueFrom:
                secretKeyRef: { name: world-database, key: password }
            - name: PLAYER_PASSWORD
              valueFrom:
                secretKeyRef: { name: player-database, key: password }
            - name: COMBAT_PASSWORD
              valueFrom:
                secretKeyRef: { name: combat-database, key: password }
            - name: GATEWAY_PASSWORD
              valueFrom:
                secretKeyRef: { name: gateway-database, key: password }
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
