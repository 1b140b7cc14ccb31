# Nodes behind a router, on a PostgreSQL of your own. docs/hosts/deploying.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: arcade

resources:
  - namespace.yaml
  - nodes.yaml
  - router.yaml
  - ingress.yaml

images:
  # Where you have pushed docker/Dockerfile's image.
  - name: arcade
    newName: arcade
    newTag: 0.1.0

configMapGenerator:
  - name: arcade-settings
    literals:
      - DOMAIN=arcade.example.org
      # Trusts the router and the ingress controller. Narrow it to your cluster's pod network.
      - ARCADE_TRUSTED_PROXY=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # For a Prometheus in the cluster. The router does not pass /metrics on.
      - ARCADE_METRICS_FROM=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      - ARCADE_LOG_FORMAT=json
      # Races are not waited for: they pause, and another node goes on with them.
      - ARCADE_DRAIN_SECONDS=0
  - name: arcade-router
    files: [Caddyfile]

replacements:
  - source: { kind: ConfigMap, name: arcade-settings, fieldPath: data.DOMAIN }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
