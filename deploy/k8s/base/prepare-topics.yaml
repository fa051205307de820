apiVersion: batch/v1
kind: Job
metadata:
  name: prepare-topics
spec:
  # It fails until its server is up. Once it is deleted, the next `apply` can run it with another image.
  backoffLimit: 30
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels: { app.kubernetes.io/name: prepare-topics, app.kubernetes.io/part-of: echoes }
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
          args: [prepare, topics, --kafka, $(KAFKA_BOOTSTRAP_SERVERS)]
          envFrom:
            - configMapRef: { name: servers }
          env:
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: { name: operations-kafka, key: sasl.jaas.config, optional: true }
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: authorities, mountPath: /etc/echoes/ca, readOnly: true }
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 64Mi } }
        - name: authorities
          projected:
            sources:
              - secret: { name: kafka-cluster-ca-cert, items: [{ key: ca.crt, path: kafka.crt }], optional: true }
              - secret: { name: postgres-ca, items: [{ key: ca.crt, path: postgres.crt }], optional: true }
