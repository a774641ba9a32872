name: certificates
description: A custom resource moves to a new apiVersion. The preview is green, and up deletes the object
runtime: nodejs
