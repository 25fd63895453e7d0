export const SERVERLESS = "alicloud:cs/serverlessKubernetes:ServerlessKubernetes";
export const MANAGED = "alicloud:cs/managedKubernetes:ManagedKubernetes";
export const DEDICATED = "alicloud:cs/kubernetes:Kubernetes";
export const NODE_POOL = "alicloud:cs/nodePool:NodePool";
export const CONTAINER_GROUP = "alicloud:eci/containerGroup:ContainerGroup";
export const INSTANCE = "alicloud:ecs/instance:Instance";
