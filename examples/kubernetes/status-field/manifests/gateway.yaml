apiVersion: v1
kind: Service
metadata:
  name: gateway
  namespace: edge
spec:
  selector:
    app: gateway
  ports:
    - name: https
      port: 443
      targetPort: 8443
status:
  loadBalancer: {}
