# Never scheduled: it is the pattern from which deploy/k8s/operate.sh makes a Job for any command.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: operations
spec:
  schedule: "@yearly"
  suspend: true
  jobTemplate:
    spec:
      backoffLimit: 0
      ttlSecondsAfterFinished: 86400
      template:
        metadata:
          labels: { app.kubernetes.io/name: operations, app.kubernetes.io/part-of: echoes }
        spec:
          restartPolicy: Never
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
              args: [parked, --kafka, $(KAFKA_BOOTSTRAP_SERVERS), --postgres, $(QUARKUS_DATASOURCE_JDBC_URL)]
              envFrom:
                - configMapRef: { name: servers }
              env:
                - { name: PGUSER, value: operations }
                - name: PGPASSWORD
                  valueFrom:
                    secretKeyRef: { name: operations-database, key: password }
                - name: KAFKA_SASL_JAAS_CONFIG
                  valueFrom:
                    secretKeyRef: { name: operations-kafka, key: sasl.jaas.config, optional: true }
              resources:
                requests: { cpu: 100m, memory: 1Gi }
                limits: { memory: 1Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: tmp, mountPath: /tmp }
                - { name: authorities, mountPath: /etc/echoes/ca, readOnly: true }
          volumes:
            - { name: tmp, emptyDir: { sizeLimit: 1Gi } }
            - name: authorities
              projected:
                sources:
                  - secret: { name: kafka-cluster-ca-cert, items: [{ key: ca.crt, path: kafka.crt }], optional: true }
                  - secret: { name: postgres-ca, items: [{ key: ca.crt, path: postgres.crt }], optional: true }
