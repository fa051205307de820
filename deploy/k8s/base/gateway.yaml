apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  minReadySeconds: 5
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway, app.kubernetes.io/part-of: echoes }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8080", prometheus.io/path: /q/metrics }
    spec:
      automountServiceAccountToken: false
      # Kubernetes would add variables such as KAFKA_PORT, which would be read as settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      terminationGracePeriodSeconds: 40
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
      containers:
        - name: gateway
          image: echoes/gateway
          ports: [{ name: http, containerPort: 8080 }]
          envFrom:
            - configMapRef: { name: servers }
            - configMapRef: { name: settings }
            - configMapRef: { name: gateway }
          env:
            - { name: QUARKUS_DATASOURCE_USERNAME, value: gateway }
            # The network policies let in only the ingress controller and the scraper.
            - { name: METRICS_OPEN_TO_NETWORK, value: "true" }
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: { name: gateway-database, key: password }
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: { name: gateway-kafka, key: sasl.jaas.config, optional: true }
            # Time for the ingress controller to stop sending requests here.
            - { name: QUARKUS_SHUTDOWN_DELAY, value: 5s }
          startupProbe:
            httpGet: { path: /q/health/live, port: http }
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: { path: /q/health/live, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /q/health/ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: 500m, memory: 1280Mi }
            limits: { memory: 1280Mi }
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
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 8080, targetPort: http }]
