// The entry point of the lab's build of the Kubernetes provider.
package main

import (
	_ "embed"

	kubernetes "github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
)

//go:embed schema.json
var packageSchema []byte

func main() {
	kubernetes.Serve("kubernetes", "v4.25.0", packageSchema, nil)
}
