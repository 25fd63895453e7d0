description: Stops the Alibaba Cloud mistakes that a Pulumi preview lets through.
runtime: nodejs
