- name: killed-upgrade
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web:
          type: kubernetes:helm.sh/v3:Release
          properties:
            name: web
            chart: ./chart
            skipAwait: true
            values: { mode: live }
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web:
          type: kubernetes:helm.sh/v3:Release
          properties:
            name: web
            chart: ./chart
            skipAwait: true
  record: |
    pulumi stack init dev
    deploy_before
    # The claim is never bound, so Helm waits until it is killed.
    helm upgrade web chart --wait &
    until helm status web | grep -q pending-upgrade; do sleep 0.2; done
    kill -KILL $!
    capture up --yes --skip-preview
  expect:
    rules: [helm/release-in-progress]
    says: ["helm history web --namespace default", "helm rollback web REVISION"]
    location: Pulumi.yaml:4
