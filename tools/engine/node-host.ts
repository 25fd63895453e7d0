// A language host for a CLI that ships without one. The SDK's own runner does the work.
import { spawn } from "node:child_process";
import * as grpc from "@grpc/grpc-js";
import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import {
  GetRequiredPluginsResponse,
  RunResponse,
  type RunRequest,
} from "@pulumi/pulumi/proto/language_pb";
import { PluginInfo } from "@pulumi/pulumi/proto/plugin_pb";

/** The runner's status when it has already told the engine what went wrong. */
const ALREADY_REPORTED = 32;

const engineAddress = process.argv.at(-1) ?? "";

function run(
  { request }: grpc.ServerUnaryCall<RunRequest, RunResponse>,
  respond: grpc.sendUnaryData<RunResponse>,
): void {
  const cwd = request.getPwd();
  const options = request.getInfo()?.getOptions()?.toJavaScript();
  const flags = {
    monitor: request.getMonitorAddress(),
    engine: engineAddress,
    organization: request.getOrganization(),
    project: request.getProject(),
    stack: request.getStack(),
    parallel: request.getParallel(),
    pwd: cwd,
    "dry-run": request.getDryrun(),
  };
  const args = [
    require.resolve("@pulumi/pulumi/cmd/run", { paths: [cwd] }),
    ...Object.entries(flags).map(([flag, value]) => `--${flag}=${String(value)}`),
    request.getProgram() || ".",
  ];
  const env = {
    ...process.env,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(request.getConfigsecretkeysList()),
    PULUMI_NODEJS_TYPESCRIPT: String(options?.typescript !== false),
  };
  spawn(process.execPath, args, { cwd, env, stdio: "inherit" }).on("close", (status) => {
    const response = new RunResponse().setBail(status === ALREADY_REPORTED);
    if (status !== 0 && status !== ALREADY_REPORTED) {
      response.setError(`The program ended with status ${String(status)}.`);
    }
    respond(null, response);
  });
}

function answerWith<T>(response: T): grpc.handleUnaryCall<unknown, T> {
  return (_call, respond) => {
    respond(null, response);
  };
}

const server = new grpc.Server();
server.addService(LanguageRuntimeService, {
  run,
  getRequiredPlugins: answerWith(new GetRequiredPluginsResponse()),
  getPluginInfo: answerWith(new PluginInfo().setVersion("1.0.0")),
});
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  process.stdout.write(`${port}\n`);
});
