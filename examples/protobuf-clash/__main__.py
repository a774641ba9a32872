import pulumi


class Network(pulumi.ComponentResource):
    def __init__(self, name: str, cidr: str):
        super().__init__("platform:index:Network", name)
        self.register_outputs({"cidr": cidr})


Network("main", cidr="10.0.0.0/16")
