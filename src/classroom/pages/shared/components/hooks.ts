import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { Emitter } from '../../../../ui/Emitter';
import { messageOf } from './attempt';

/** Draws the component again at each event of any of these. */
export function useEmitter(...emitters: Pick<Emitter<unknown>, 'on'>[]): void {
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0);
  useLayoutEffect(() => {
    const stops = emitters.map((emitter) => emitter.on(() => redraw()));
    return () => stops.forEach((stop) => stop());
  }, emitters);
}

/** Both are missing while it loads. */
export interface Loading<Value> {
  value?: Value;
  problem?: string;
}

/** The result of `load`, which is called again when an input changes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): Loading<Value> {
  const [loaded, setLoaded] = useState<Loading<Value>>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (error) => isWanted && setLoaded({ problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
      setLoaded({});
    };
  }, inputs);
  return loaded;
}
