import { runtime } from "@pulumi/pulumi";
import type {
  RegisterResourceRequest,
  RegisterResourceResponse,
} from "@pulumi/pulumi/proto/resource_pb";
import { MockMonitor } from "@pulumi/pulumi/runtime/mocks";
import * as settings from "@pulumi/pulumi/runtime/settings";
import * as state from "@pulumi/pulumi/runtime/state";
import type { ResourceDescription } from "../core/resource";
import { stackNames, type StackOptions } from "./evaluate-stack";

/** Declares resources. It may be async, or load a module: `() => import("../index")`. */
export type Program = () => unknown;

export interface MockOptions {
  /** Answers a function such as `alicloud.getZones`. Without it, each call gives `{}`. */
  readonly call?: (token: string, args: Record<string, unknown>) => object | Promise<object>;
  /** Outputs to give a resource besides its inputs. The rest are unknown, as in a preview. */
  readonly outputs?: (type: string, name: string) => object | undefined;
  /** What `pulumi.Config` reads, by full key: `{ "project:size": "40" }`. */
  readonly stackConfig?: Readonly<Record<string, string>>;
}

export interface Declared extends ResourceDescription {
  readonly outputs: unknown;
}

// The Automation API isolates and awaits an inline program with these two, but they have no types.
const { withLocalStorage } = state as unknown as {
  withLocalStorage: <T>(run: () => Promise<T>) => Promise<T>;
};
const { waitForRPCs } = settings as unknown as { waitForRPCs: () => Promise<void> };

/** Mocks are not told a resource's options, so this reads them off the request. */
class RecordingMonitor extends MockMonitor {
  readonly declared: Declared[] = [];

  override registerResource(
    request: RegisterResourceRequest,
    callback: (error: unknown, response?: RegisterResourceResponse) => void,
  ): Promise<void> {
    return super.registerResource(
      request,
      (error: unknown, response?: RegisterResourceResponse) => {
        if (response !== undefined) this.declared.push(declaredBy(request, response));
        callback(error, response);
      },
    );
  }
}

/** Runs a program as a preview under mocks, apart from any other, and gives what it declares. */
export function runProgram(
  program: Program,
  options: MockOptions & StackOptions,
): Promise<Declared[]> {
  const { stack, project } = stackNames(options);
  const mocks: runtime.Mocks = {
    call: ({ token, inputs }) => options.call?.(token, inputs as Record<string, unknown>) ?? {},
    newResource: ({ type, name, inputs, id }) => ({
      id: id || `${name}-id`,
      state: { ...(inputs as object), ...options.outputs?.(type, name) },
    }),
  };
  return withLocalStorage(async () => {
    const monitor = new RecordingMonitor(mocks);
    await runtime.setMocks(mocks, project, stack, true);
    runtime.setMockOptions(monitor, project, stack, true);
    runtime.setAllConfig({ ...options.stackConfig });
    await runtime.runInPulumiStack(async () => {
      await program();
    });
    // A resource made inside `apply` starts only after those it waits for are done.
    for (let seen = -1; seen < monitor.declared.length;) {
      seen = monitor.declared.length;
      await waitForRPCs();
      await new Promise(setImmediate);
    }
    return monitor.declared;
  });
}

function declaredBy(
  request: RegisterResourceRequest,
  response: RegisterResourceResponse,
): Declared {
  const urn = response.getUrn();
  return {
    urn,
    type: request.getType(),
    inputs: request.getObject()?.toJavaScript(),
    outputs: response.getObject()?.toJavaScript(),
    ignoreChanges: request.getIgnorechangesList(),
    aliases: request.getAliasesList().map((alias) => {
      const oldName = alias.getSpec()?.getName() || request.getName();
      return alias.getUrn() || urn.slice(0, urn.length - request.getName().length) + oldName;
    }),
    providerVersion: request.getVersion(),
  };
}
