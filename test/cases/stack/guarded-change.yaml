- name: service-deleted-in-prod
  files:
    .github/preview-doctor.yml: |
      guard:
        - { stack: prod*, type: "kubernetes:core/v1:Service" }
  log: &log |
    Previewing update (prod):

     -  kubernetes:core/v1:Service legacy delete
     -  kubernetes:core/v1:ServiceAccount legacy delete

    Resources:
        - 2 to delete
        4 unchanged
  exitCode: 0
  expect:
    rules: [stack/guarded-change]
    says: ["The plan deletes the guarded Service `legacy`"]
    severity: error
    conclusion: failure

- name: guard-of-another-stack
  files:
    .github/preview-doctor.yml: |
      guard:
        - stack: staging
        - steps: [replace]
  log: *log
  exitCode: 0
  expect: { rules: [], conclusion: success }
