/**
 * The one protocol between a worker and its client. The first request starts
 * a service, and each later one calls a method of it.
 */
export type Request =
  { start: string; with: unknown } | { method: string; args: unknown[] };

export type Reply = { result: unknown } | { fault: string };

/** What makes each service that a worker can run, by the service's name. */
export type Services = Record<string, (data: never) => object>;

/** A worker's whole job: hand each message to the function that this gives. */
export function serve(
  services: Services,
  post: (reply: Reply) => void,
): (request: Request) => Promise<void> {
  let service: object;

  async function answer(request: Request): Promise<unknown> {
    if ('start' in request) {
      service = await services[request.start](request.with as never);
      return null;
    }
    const method = Reflect.get(service, request.method);
    return Reflect.apply(method, service, request.args);
  }

  return async (request) => {
    try {
      post({ result: await answer(request) });
    } catch (error) {
      post({ fault: (error instanceof Error && error.stack) || String(error) });
    }
  };
}
