# Two servers on the PostgreSQL of postgres.yml. A Velocity proxy reaches them at
# rampart-0.rampart:25565 and rampart-1.rampart:25565, and must call them rampart-0 and rampart-1.
#   kubectl create secret generic rampart --from-literal=forwarding-secret=<the proxy's secret> \
#     --from-literal=database-password=$(openssl rand -hex 24)
#   kubectl apply -f docker/kubernetes/
apiVersion: v1
kind: Service
metadata:
  name: rampart
spec:
  clusterIP: None
  selector:
    app: rampart
  ports:
    - name: minecraft
      port: 25565
    - name: metrics
      port: 9225
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rampart
spec:
  serviceName: rampart
  replicas: 2
  selector:
    matchLabels:
      app: rampart
  template:
    metadata:
      labels:
        app: rampart
    spec:
      # How long running matches get to end. Those that do not can be resumed from their last wave.
      terminationGracePeriodSeconds: 1800
      # They would set RAMPART_PORT and the like, and a service called "server" would set SERVER_PORT.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
      containers:
        - name: rampart
          # Built from docker/Dockerfile, and pushed to where the cluster pulls from.
          image: rampart:0.1.0
          env:
            - {name: VELOCITY_FORWARDING, value: "true"}
            - name: VELOCITY_SECRET
              valueFrom:
                secretKeyRef: {name: rampart, key: forwarding-secret}
            - {name: DATABASE_URL, value: "postgresql://rampart@rampart-database/rampart"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: rampart, key: database-password}
            - {name: DRAIN_ON_SIGTERM, value: "true"}
            - {name: ENABLE_METRICS, value: "true"}
            - {name: METRICS_IP, value: 0.0.0.0}
            # The default would be one for each of the node's cores.
            - {name: WORKERS, value: "2"}
          ports:
            - {name: minecraft, containerPort: 25565}
            - {name: metrics, containerPort: 9225}
          # Nothing answers while worlds load and packages are imported.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rampart
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: rampart
