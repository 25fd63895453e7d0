/** Class names by module, as a program spells them. */
const CLASSES: Readonly<Record<string, readonly string[]>> = {
  // Clusters and machines
  cs: ["EdgeKubernetes", "Kubernetes", "ManagedKubernetes", "NodePool", "ServerlessKubernetes"],
  ecs: ["DedicatedHost", "Disk", "EcsDisk", "EcsInstanceSet", "Instance"],
  eds: ["Desktop", "NasFileSystem"],
  eflo: ["Cluster"],
  ehpc: ["Cluster", "ClusterV2"],
  emr: ["Cluster"],
  emrv2: ["Cluster"],
  ens: ["Disk", "Instance"],
  mse: ["Cluster"],
  realtimecompute: ["VvpInstance"],
  simpleapplicationserver: ["Disk", "Instance"],

  // Databases, warehouses and caches
  adb: ["Cluster", "DBCluster", "DBClusterLakeVersion"],
  cassandra: ["Cluster", "DataCenter"],
  clickhouse: ["DbCluster"],
  clickhouseenterprisedbcluster: ["ClickHouseEnterpriseDbCluster"],
  drds: ["Instance", "PolardbxInstance"],
  elasticsearch: ["Instance"],
  gpdb: ["Database", "ElasticInstance", "Instance", "SupabaseProject"],
  graphdatabase: ["DbInstance"],
  hbase: ["Instance"],
  hologram: ["Instance"],
  index: ["MilvusInstance", "StarRocksInstance"],
  kvstore: ["Instance"],
  lindorm: ["Instance", "InstanceV2"],
  maxcompute: ["Project"],
  mongodb: ["Instance", "ServerlessInstance", "ShardingInstance"],
  ocean: ["BaseInstance"],
  ots: ["Instance", "Table"],
  polardb: ["Cluster", "Database", "DynamoTable", "ZonalDbCluster"],
  rds: [
    "AiInstance",
    "Custom",
    "CustomDisk",
    "Database",
    "DdrInstance",
    "Instance",
    "RdsCloneDbInstance",
    "RdsUpgradeDbInstance",
  ],
  redis: ["TairInstance"],
  selectdb: ["DbInstance"],
  starrocks: ["Instance"],
  tsdb: ["Instance"],

  // Queues and streams
  alikafka: ["Instance", "Topic"],
  amqp: ["Instance", "Queue", "VirtualHost"],
  datahub: ["Project", "Topic"],
  message: ["ServiceQueue"],
  mns: ["Queue"],
  rocketmq: ["Instance", "RocketMQInstance", "RocketMQTopic", "Topic"],

  // Buckets, file systems, registries, backups and logs
  cr: ["RegistryEnterpriseInstance", "Repo"],
  databasefilesystem: ["Instance"],
  dfs: ["FileSystem"],
  hbr: ["ReplicationVault", "Vault"],
  log: ["Project", "Store"],
  nas: ["FileSystem", "Fileset"],
  oss: ["Bucket"],
  sls: ["MetricStore"],

  // Keys: what they encrypted is lost with them
  kms: ["Instance", "Key", "Secret"],
};

/** The tokens of the types that hold data or run workloads, so that replacing one loses something. */
export const STATEFUL_TYPES: ReadonlySet<string> = new Set(
  Object.entries(CLASSES).flatMap(([module, names]) =>
    names.map(
      (name) => `alicloud:${module}/${name.charAt(0).toLowerCase()}${name.slice(1)}:${name}`,
    ),
  ),
);
