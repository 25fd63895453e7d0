name: ack
description: An ACK managed cluster with one node pool.
runtime: nodejs
