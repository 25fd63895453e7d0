"""An ACK cluster with one node pool.

To see the pack stop it, run `pulumi config set diskSize 200`, or change `serviceCidr` once it is
deployed, and preview with `--policy-pack ../..`.
"""

import pulumi
import pulumi_alicloud as alicloud

config = pulumi.Config()

network = alicloud.vpc.Network("network", cidr_block="10.0.0.0/16")
switch = alicloud.vpc.Switch(
    "switch",
    vpc_id=network.id,
    cidr_block="10.0.0.0/20",
    zone_id=config.get("zone", "cn-hangzhou-h"),
)

cluster = alicloud.cs.ManagedKubernetes(
    "apps",
    vswitch_ids=[switch.id],
    pod_cidr="172.20.0.0/16",
    service_cidr=config.get("serviceCidr", "172.21.0.0/20"),
)

alicloud.cs.NodePool(
    "workers",
    cluster_id=cluster.id,
    node_pool_name="workers",
    vswitch_ids=[switch.id],
    instance_types=["ecs.g7.xlarge"],
    desired_size="2",
    system_disk_category="cloud_essd",
    system_disk_performance_level="PL2",
    system_disk_size=config.get_int("diskSize", 500),
)
