name: addons
description: A manifest for a cluster that the same update creates, on an SDK that crashes there
runtime: nodejs
