# One PostgreSQL for the servers of rampart.yml. A managed database or an operator's does as well.
apiVersion: v1
kind: Service
metadata:
  name: rampart-database
spec:
  clusterIP: None
  selector:
    app: rampart-database
  ports:
    - name: postgresql
      port: 5432
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rampart-database
spec:
  serviceName: rampart-database
  replicas: 1
  selector:
    matchLabels:
      app: rampart-database
  template:
    metadata:
      labels:
        app: rampart-database
    spec:
      automountServiceAccountToken: false
      containers:
        - name: postgres
          image: postgres:17
          env:
            - {name: POSTGRES_USER, value: rampart}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: rampart, key: database-password}
            # The folder must be empty at first, and a volume's root may have lost+found.
            - {name: PGDATA, value: /var/lib/postgresql/data/pgdata}
          ports:
            - {name: postgresql, containerPort: 5432}
          readinessProbe:
            exec:
              command: [pg_isready, --host, 127.0.0.1, --username, rampart]
            periodSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 512Mi}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
