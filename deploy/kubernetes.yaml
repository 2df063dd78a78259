# Two replicas. They need the Secret "factdesk", PostgreSQL and an Ingress: see docs/deploy.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: factdesk
spec:
  replicas: 2
  strategy: {type: Recreate} # an older replica must not write to a database that was migrated
  selector:
    matchLabels: {app: factdesk}
  template:
    metadata:
      labels: {app: factdesk}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would set FACTDESK_ variables
      terminationGracePeriodSeconds: 50
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: factdesk
          image: registry.example.org/factdesk:0.3.2
          envFrom:
            - secretRef: {name: factdesk}
          env:
            # Required, since SQLite on a shared volume would be corrupted.
            - name: FACTDESK_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: factdesk, key: FACTDESK_DATABASE_URL}
          ports:
            - {name: http, containerPort: 8765}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          lifecycle:
            preStop:
              sleep: {seconds: 5} # until the Service has stopped sending requests here
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {memory: 8Gi} # four query workers at their limit, and the rest
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: factdesk}
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: factdesk
spec:
  accessModes: [ReadWriteMany] # every replica reads one warehouse
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: factdesk
spec:
  selector: {app: factdesk}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: factdesk
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: factdesk}
