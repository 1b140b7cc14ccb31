# Each node needs a stable name, and a volume for runs that wait while PostgreSQL is away.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arcade
spec:
  replicas: 2
  serviceName: arcade-nodes
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app: arcade }
  template:
    metadata:
      labels: { app: arcade }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # The preStop wait, the drain time, and 10 s for the server to save its rooms and close.
      terminationGracePeriodSeconds: 45
      # Otherwise Kubernetes sets ARCADE_… variables for the Services, which can clash with the
      # server's settings.
      enableServiceLinks: false
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: arcade }
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          image: arcade
          ports:
            - { name: http, containerPort: 8080 }
          envFrom:
            - configMapRef: { name: arcade-settings }
            # The secret holds ARCADE_DATABASE, and PGPASSWORD and ARCADE_PASSWORD if you use them.
            - secretRef: { name: arcade }
          env:
            - name: ARCADE_DATABASE
              valueFrom:
                secretKeyRef: { name: arcade, key: ARCADE_DATABASE }
            - name: POD
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - { name: ARCADE_PUBLIC_URL, value: "https://$(DOMAIN)" }
            - { name: ARCADE_NODE_URL, value: "https://$(DOMAIN)/node/$(POD)" }
          # There is no CPU limit, because throttling would make ticks late.
          resources:
            requests: { cpu: "1", memory: 128Mi }
            limits: { memory: 512Mi }
          # The router caches DNS for 30 s, so a node serves on until the router has found the others.
          # minReadySeconds would not do: a Parallel StatefulSet ignores it when it replaces pods.
          lifecycle:
            preStop:
              exec: { command: [sleep, "35"] }
          # The server migrates the database before it listens, which can take a long time.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          readinessProbe:
            httpGet: { path: "/readyz?exclude=database", port: http }
            periodSeconds: 2
            failureThreshold: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
# Gives each node a DNS name, even while it drains, so that its players can rejoin their races.
apiVersion: v1
kind: Service
metadata:
  name: arcade-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: arcade }
  ports:
    - { name: http, port: 8080 }
---
# The nodes that are ready for new players.
apiVersion: v1
kind: Service
metadata:
  name: arcade-ready
spec:
  clusterIP: None
  selector: { app: arcade }
  ports:
    - { name: http, port: 8080 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arcade
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: arcade }
