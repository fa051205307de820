# It takes the cluster's default ingress class. The event stream must not be buffered or cut short: nginx is told so
# here and by the gateway's X-Accel-Buffering header, and the stream has a heartbeat every 15 seconds.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: echoes
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
spec:
  tls:
    - { hosts: [echoes.example.com], secretName: echoes-tls }
  rules:
    - host: echoes.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
