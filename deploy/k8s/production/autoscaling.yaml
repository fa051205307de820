# Each change of size pauses a service for a rebalance, so they shrink slowly and ignore the CPU that a start takes.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: mapgen
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: mapgen }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
  behavior:
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown: { stabilizationWindowSeconds: 900 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: world
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: world }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
  behavior:
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown: { stabilizationWindowSeconds: 900 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: player
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: player }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
  behavior:
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown: { stabilizationWindowSeconds: 900 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: combat
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: combat }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
  behavior:
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown: { stabilizationWindowSeconds: 900 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 12
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 800m } }
  behavior:
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown: { stabilizationWindowSeconds: 900 }
