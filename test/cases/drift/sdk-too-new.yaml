- name: private-function-removed
  files:
    Pulumi.yaml: |
      name: network
      runtime:
        name: python
        options:
          virtualenv: .venv
    requirements.txt: |
      pulumi>=3.200.0
    __main__.py: |
      from sdks.acme import utilities

      utilities.get_package()
    sdks/acme/utilities.py: |
      import pulumi


      def get_package():
          return pulumi.runtime.settings._sync_monitor_supports_parameterization()
  record: |
    use_python .venv pulumi
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/sdk-too-new]
    location: requirements.txt:1
    patch: ["+pulumi==3.257.0"]

- name: dotnet-constructor
  files:
    Pulumi.yaml: "name: network\nruntime: dotnet\n"
    Network.csproj: |
      <Project Sdk="Microsoft.NET.Sdk">
        <ItemGroup>
          <PackageReference Include="Pulumi" Version="3.*" />
        </ItemGroup>
      </Project>
  versions: { installed: { Pulumi: 3.66.1 } }
  log: |
    error: Running program '/srv/network/bin/Debug/net8.0/Network.dll' failed with an unhandled exception:
    System.MissingMethodException: Method not found: 'Void Pulumi.CustomResource..ctor(System.String, System.String, Pulumi.ResourceArgs, Pulumi.CustomResourceOptions)'.
  expect:
    rules: [drift/sdk-too-new]
    location: Network.csproj:3
    patch: ["3.65.0"]

- name: dotnet-unlisted-member
  log: "System.MissingMethodException: Method not found: 'Void Pulumi.InvokeOptions.set_Region(System.String)'."
  expect: { rules: [drift/sdk-too-new], says: ["raise it instead"] }

- name: another-librarys-method
  log: "System.MissingMethodException: Method not found: 'Void Ledger.Client..ctor(System.String)'."
  expect: { rules: [program/exception] }
