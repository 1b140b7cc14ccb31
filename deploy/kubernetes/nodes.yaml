# A StatefulSet only for the names: each node needs an address of its own, and keeps nothing.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arcade
spec:
  replicas: 2
  serviceName: arcade-nodes
  podManagementPolicy: Parallel
  # The router must have found a new node before the next one goes, and DNS is cached for 30 s.
  minReadySeconds: 35
  selector:
    matchLabels: { app: arcade }
  template:
    metadata:
      labels: { app: arcade }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # The drain, and 10 s to store its runs and close.
      terminationGracePeriodSeconds: 130
      # A Service would otherwise set variables whose names begin like the server's own.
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
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          image: arcade
          ports:
            - { name: http, containerPort: 8080 }
          envFrom:
            - configMapRef: { name: arcade-settings }
            # PGPASSWORD and ARCADE_PASSWORD, if you use them.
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
          # No limit on CPU: being throttled would make ticks late.
          resources:
            requests: { cpu: "1", memory: 128Mi }
            limits: { memory: 512Mi }
          # A migration comes first, and may be long.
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
---
# A name for each node, also while it drains: its players must be able to get back into their race.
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
# The nodes that take newcomers.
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
